import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { exec, pack, projectWith, scratch } from '../support/project.js';

function assertAnswers(project) {
  const ask = `console.log(parse('User-agent: *\\nDisallow: /a').checkAll(['/a', '/b']).join())`;
  assert.equal(
    exec(project, 'node', '--input-type=module', '-e', `import { parse } from 'robotlens'; ${ask}`),
    '0,1\n',
  );
  assert.equal(exec(project, 'node', '-e', `const { parse } = require('robotlens'); ${ask}`), '0,1\n');
}

test('the packed tarball answers by import and by require', () => assertAnswers(projectWith(pack())));

test('a git URL builds, and answers by import and by require', () => {
  const repository = scratch();
  const files = exec(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const name of files.filter((file) => file && existsSync(join(root, file))))
    cpSync(join(root, name), join(repository, name));
  exec(repository, 'git', 'init', '-q');
  exec(repository, 'git', 'add', '.');
  exec(
    repository,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-qm',
    'Copy',
  );
  assertAnswers(projectWith(`git+file://${repository}`));
});

// Runs the install lines of the README and of the crate's README as they are written.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../pkg-template/scripts/setup.js';
import { codeBlocks } from '../support/manual.js';
import { exec, scratch } from '../support/project.js';

/** The address of a repository of the checkout as it stands, with any `ignored` folders too. */
function repositoryUrl(...ignored) {
  const repository = scratch();
  const files = exec(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const name of [...files, ...ignored].filter((file) => file && existsSync(join(root, file))))
    cpSync(join(root, name), join(repository, name), { recursive: true });
  const git = (...args) => exec(repository, 'git', ...args);
  git('init', '-q');
  git('add', '--force', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Copy');
  return pathToFileURL(repository).href;
}

const read = (name) => readFileSync(join(root, name), 'utf8');
const [cloneAndPack, installs, audit] = codeBlocks(read('README.md'), 'sh');
const [installTarball, installFromGit] = installs.split('\n');
const follow = (folder, lines, url) => exec(folder, 'bash', '-ec', lines.replaceAll('REPOSITORY_URL', url));

const SITE = {
  'site/package.json': '{ "private": true }',
  'site/dist/index.html': '<title>Home</title>',
  'site/dist/robots.txt': 'User-agent: *\nDisallow: /\n',
};

function assertWorks(project) {
  const ask = `console.log(parse('User-agent: *\\nDisallow: /a').checkAll(['/a', '/b']).join())`;
  assert.equal(
    exec(project, 'node', '--input-type=module', '-e', `import { parse } from 'robotlens'; ${ask}`),
    '0,1\n',
  );
  assert.equal(exec(project, 'node', '-e', `const { parse } = require('robotlens'); ${ask}`), '0,1\n');
  assert.throws(() => follow(project, audit), { status: 1, stdout: /home-blocked/ });
}

test('a clone packs a tarball, which installs and answers', () => {
  const folder = scratch(SITE);
  // The next test compiles the wasm from nothing, which takes minutes, so this one brings it along.
  follow(folder, cloneAndPack, repositoryUrl('target/wasm'));
  follow(join(folder, 'site'), installTarball);
  assertWorks(join(folder, 'site'));
});

test('a git URL builds, installs and answers', () => {
  const project = join(scratch(SITE), 'site');
  follow(project, installFromGit, repositoryUrl());
  assertWorks(project);
});

// The Rust examples below that line are doctests.
test("the crate's dependency line finds the crate", () => {
  const dependency = codeBlocks(read('docs/rust.md'), 'toml')[0].replace('REPOSITORY_URL', repositoryUrl());
  const project = scratch({
    'Cargo.toml': `[package]\nname = "example"\nedition = "2024"\n\n${dependency}`,
    'src/lib.rs': '',
  });
  assert.match(exec(project, 'cargo', 'tree', '--depth=1'), /robotlens v\S+ \(file:/);
});

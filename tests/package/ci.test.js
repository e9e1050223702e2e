// What the test run does to a machine, with a person and without one.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { env, scratch } from '../support/project.js';

const onLinux = { skip: process.platform !== 'linux' };

/** Runs a line of shell among `files`, each of which is a program on PATH. */
function shell(files, line, input) {
  const folder = scratch(files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
  const variables = { ...env, CI: undefined, ROBOTLENS_DATA: undefined, PATH: `${folder}:${env.PATH}` };
  const options = { cwd: folder, env: variables, input, encoding: 'utf8', timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', line], options);
  return { status, printed: stdout + stderr };
}

/** Asks for a package as root does, from an apt-get that only reports its arguments. */
function install(line, input) {
  const files = {
    'apt-get': '#!/bin/sh\necho "ran apt-get $*"',
    'install.mjs': `import { aptInstall } from '${new URL('../support/browser.js', import.meta.url)}';
      process.getuid = () => 0;
      aptInstall('chromium');`,
  };
  const { status, printed } = shell(files, line, input);
  return {
    status,
    asked: printed.includes('Install it with apt-get? [y/N]'),
    installed: printed.includes('ran apt-get install -qqy chromium'),
    advised: printed.includes('Run `apt-get install chromium`'),
  };
}

const INSTALLED = { status: 0, installed: true, advised: false };
const REFUSED = { status: 1, installed: false, advised: true };

test('on a terminal, a system package is installed only after a yes', onLinux, () => {
  const answering = (answer) => install("script -qec 'node install.mjs' /dev/null", answer);
  assert.deepEqual(answering('y\n'), { asked: true, ...INSTALLED });
  for (const answer of ['n\n', '\n']) assert.deepEqual(answering(answer), { asked: true, ...REFUSED });
});

test('with no terminal, it is installed only in CI', onLinux, () => {
  assert.deepEqual(install('CI=true node install.mjs'), { asked: false, ...INSTALLED });
  for (const line of ['node install.mjs', 'CI=false node install.mjs'])
    assert.deepEqual(install(line, 'y\n'), { asked: false, ...REFUSED });
});

/** Runs .ci/run in a project whose tests report what they were given. */
function runCi(files, hosts = 'echo hosts ran') {
  const scripts = { test: 'echo "CI=$CI, data=$ROBOTLENS_DATA."', 'test:hosts': hosts };
  const project = {
    'main/package.json': JSON.stringify({ scripts }),
    'main/.ci/run': readFileSync(join(root, '.ci', 'run')),
    'main/.ci/install-servers': '#!/bin/sh',
  };
  return shell({ ...project, ...files }, 'main/.ci/run');
}

test('.ci/run passes without the outside data, and says what it skipped', onLinux, () => {
  const { status, printed } = runCi({});
  assert.equal(status, 0, printed);
  assert.match(printed, /^CI=true, data=\.$.*^hosts ran$.*^Skipped the tests on outside data/ms);
  assert.equal(runCi({}, 'exit 1').status, 1);
});

test('.ci/run uses the outside data where it is', onLinux, () => {
  const { status, printed } = runCi({ 'shared/data/file': '' });
  assert.equal(status, 0, printed);
  assert.match(printed, /^CI=true, data=\/.*\/shared\/data\.$/m);
  assert.doesNotMatch(printed, /Skipped/);
});

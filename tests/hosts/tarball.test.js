import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { filesIn, followLinks } from '../support/links.js';
import { consumer, tarball } from './support/consumer.js';

const { folder, run } = consumer('runtimes');
const installed = join(folder, 'node_modules', 'robotlens');
const read = (name) => readFileSync(join(installed, name), 'utf8');
const manifest = JSON.parse(read('package.json'));
const leaves = (value) => (typeof value === 'string' ? [value] : Object.values(value).flatMap(leaves));

test('publint has nothing to say', () => {
  assert.match(run('publint', ['run', tarball, '--strict']).stdout, /All good/);
});

test('the types are right under every resolution', () => {
  // These are files to copy or serve. TypeScript does not resolve them as modules.
  const assets = ['robotlens.wasm', 'robots-editor.js'];
  const args = [tarball, '--no-definitely-typed', '--exclude-entrypoints', ...assets];
  assert.match(run('attw', args).stdout, /No problems found/);
});

test('the tarball holds only notices, the manual and what the entries reach', () => {
  const notices = ['README.md', 'CHANGELOG.md', 'LICENSE-APACHE', 'LICENSE-MIT', 'pkg/THIRD-PARTY.txt'];
  const { reached: manual } = followLinks(installed);
  // Editors read the settings' schema by the path that the manual gives.
  const [schema] = /(?<=node_modules\/robotlens\/)pkg\/[\w.]+\.json/.exec(read('docs/settings.md'));
  const reached = new Set(leaves([manifest.exports, manifest.bin, schema]).map((path) => join(path)));
  for (const name of reached) {
    if (!/\.c?[jt]s$/.test(name)) continue;
    for (const [, path] of read(name).matchAll(/['"](\.\.?\/[\w./-]+\.(?:c?js|json|wasm))['"?](?!:)/g)) {
      reached.add(join(name, '..', name.endsWith('ts') ? path.replace(/\.(c?)js$/, '.d.$1ts') : path));
    }
  }
  const files = filesIn(installed);
  assert.deepEqual(files.toSorted(), [...new Set([...notices, ...manual, ...reached])].toSorted());
  assert.deepEqual(
    files.filter((name) => read(name).includes(root)),
    [],
    "files with the checkout's path",
  );
});

test('installing it installs nothing else', () => {
  const packages = readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(packages, ['robotlens']);
});

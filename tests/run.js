// Every check, in order of cost. `npm test` builds first, which also type-checks the source.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say, setUp } from '../pkg-template/scripts/setup.js';

setUp();
const { chromiumPath } = await import('./support/browser.js');
chromiumPath();

const testFiles = ['node', 'browser', 'package'].flatMap((folder) =>
  readdirSync(join(root, 'tests', folder))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `tests/${folder}/${name}`),
);
const STRICT = ['--', '-D', 'warnings'];
const FUZZ = ['--manifest-path', 'tests/fuzz/Cargo.toml'];
const CHECKS = [
  ['cargo', 'fmt', '--all', '--check'],
  ['cargo', 'fmt', '--check', ...FUZZ],
  ['npx', 'prettier', '--check', '--log-level=warn', '.'],
  ['npx', 'oxlint', '--deny-warnings'],
  ['cargo', 'clippy', '-q', '--all-targets', ...STRICT],
  ['cargo', 'clippy', '-q', '--all-targets', '--all-features', ...STRICT],
  ['cargo', 'clippy', '-q', '-p', 'robotlens-module', '--target', 'wasm32-unknown-unknown', ...STRICT],
  [
    'cargo',
    'clippy',
    '-q',
    '-p',
    'robotlens-module',
    '--target',
    'wasm32-unknown-unknown',
    '-F',
    'robotlens/tools',
    ...STRICT,
  ],
  ['cargo', 'clippy', '-q', ...FUZZ, ...STRICT],
  ['cargo', 'test', '-q', '--features', 'tools'],
  ['node', '--test', '--test-reporter=spec', ...testFiles],
];

if (!process.env.ROBOTLENS_DATA) say('ROBOTLENS_DATA is not set, so the tests on outside data are skipped.');
for (const [command, ...args] of CHECKS) {
  say([command, ...args].join(' '));
  run(command, args, { stdio: 'inherit' });
}

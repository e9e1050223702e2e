// Every check, in order of cost, or with `quick` only the Rust and Node tests. The npm scripts build first,
// which also type-checks the source.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run, say, setUp } from '../pkg-template/scripts/setup.js';

setUp();
const isQuick = process.argv.includes('quick');
if (!isQuick) (await import('./support/browser.js')).chromiumPath();

const testFiles = (isQuick ? ['node'] : ['node', 'browser', 'package']).flatMap((folder) =>
  readdirSync(join(root, 'tests', folder))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `tests/${folder}/${name}`),
);
const STRICT = ['--', '-D', 'warnings'];
const FUZZ = ['--manifest-path', 'tests/fuzz/Cargo.toml'];
const MODULE = ['-p', 'robotlens-module', '--target', 'wasm32-unknown-unknown', '--features'];
const LINTS = [
  ['cargo', 'fmt', '--all', '--check'],
  ['cargo', 'fmt', '--check', ...FUZZ],
  ['npx', 'prettier', '--check', '--log-level=warn', '.'],
  ['npx', 'oxlint', '--deny-warnings'],
  ['cargo', 'clippy', '-q', '--all-targets', ...STRICT],
  ['cargo', 'clippy', '-q', '--all-targets', '--all-features', ...STRICT],
  ...['wasm', 'tools', 'logs'].map((name) => [
    'cargo',
    'clippy',
    '-q',
    ...MODULE,
    `robotlens/${name}`,
    ...STRICT,
  ]),
  ['cargo', 'clippy', '-q', ...FUZZ, ...STRICT],
];
const TESTS = [
  ['cargo', 'test', '-q', '--all-features'],
  [
    'node',
    '--test',
    `--test-concurrency=${Math.max(availableParallelism() - 1, 2)}`,
    '--test-reporter=spec',
    ...testFiles,
  ],
];

if (!process.env.ROBOTLENS_DATA) say('ROBOTLENS_DATA is not set, so the tests on outside data are skipped.');
for (const [command, ...args] of isQuick ? TESTS : [...LINTS, ...TESTS]) {
  say([command, ...args].join(' '));
  run(command, args, { stdio: 'inherit' });
}

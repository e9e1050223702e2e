// Tries the packed tarball in each host, one at a time. Arguments name the test files to run: `vite next`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from '../../pkg-template/scripts/setup.js';
import { pack } from '../support/project.js';
import { installTools } from './support/tools.js';

const known = readdirSync(join(root, 'tests', 'hosts'))
  .filter((file) => file.endsWith('.test.js'))
  .map((file) => file.replace('.test.js', ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  say(`there is no host test named "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

installTools();
const files = chosen.map((name) => `tests/hosts/${name}.test.js`);
run(process.execPath, ['--test', '--test-concurrency=1', '--test-reporter=spec', ...files], {
  stdio: 'inherit',
  env: { ...process.env, ROBOTLENS_TARBALL: process.env.ROBOTLENS_TARBALL ?? pack() },
});

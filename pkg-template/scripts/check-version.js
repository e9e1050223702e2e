// Fails unless each file that states the version agrees with a release's tag: `check-version.js v1.2.3`.
// The extensions take theirs from package.json.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, say } from './setup.js';

const VERSIONS = {
  'package.json': /"version": "(.+)"/,
  'package-lock.json': /"version": "(.+)"/,
  'Cargo.toml': /^version = "(.+)"/m,
  'Cargo.lock': /name = "robotlens"\s+version = "(.+)"/,
  'CHANGELOG.md': /^## (\S+)/m,
};

const tag = process.argv[2] ?? '';
// The extension stores take no suffix such as -beta.
if (!/^v\d+\.\d+\.\d+$/.test(tag)) {
  say(`a release's tag has the form v1.2.3, and "${tag}" does not.`);
  process.exit(1);
}
for (const [file, pattern] of Object.entries(VERSIONS)) {
  const version = pattern.exec(readFileSync(join(root, file), 'utf8'))?.[1];
  if (`v${version}` === tag) continue;
  say(`${file} says ${version}, but the tag is ${tag}.`);
  process.exitCode = 1;
}

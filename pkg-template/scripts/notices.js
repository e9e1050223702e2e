// Credits the libraries whose code is bundled into the package.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './setup.js';

export function noticesFor(bundledFiles) {
  const folders = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  const notices = [...folders].toSorted().map((folder) => {
    const read = (name) => readFileSync(join(root, folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? read(file).trim() : ''}\n`;
  });
  return notices.join('\n\n');
}

export function writeNotices(bundledFiles) {
  writeFileSync(join(root, 'pkg', 'THIRD-PARTY.txt'), noticesFor(bundledFiles));
}

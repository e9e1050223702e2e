// Type-checks the source, and writes the declarations that the entries reach, for both module formats.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ENTRIES } from './bundle.js';
import { root, run } from './setup.js';

const RELATIVE_IMPORT = /(?<=['"])(\.\.?\/[\w./-]+)\.js(?=['"])/g;

export function emitTypes() {
  const emitted = join(root, 'target', 'types');
  const emit = [
    '--noEmit',
    'false',
    '--declaration',
    '--emitDeclarationOnly',
    '--rootDir',
    '.',
    '--outDir',
    emitted,
  ];
  run(process.execPath, [join(root, 'node_modules', 'typescript', 'bin', 'tsc'), ...emit]);
  rmSync(join(root, 'pkg', 'types'), { recursive: true, force: true });
  const reached = new Set(Object.keys(ENTRIES).map((name) => join('entries', name)));
  for (const name of reached) {
    const text = readFileSync(join(emitted, 'pkg-template', `${name}.d.ts`), 'utf8');
    for (const [, imported] of text.matchAll(RELATIVE_IMPORT)) reached.add(join(dirname(name), imported));
    const out = join(root, 'pkg', 'types', name);
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(`${out}.d.ts`, text);
    writeFileSync(`${out}.d.cts`, text.replace(RELATIVE_IMPORT, '$1.cjs'));
  }
}

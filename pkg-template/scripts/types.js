// Type-checks the source, and writes the declarations that the entries reach, for both module formats.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ENTRIES } from './bundle.js';
import { root, run } from './setup.js';

const RELATIVE_IMPORT = /(?<=['"])(\.\.?\/[\w./-]+)\.js(?=['"])/g;

/** Declares a default function as `module.exports`, with the module's types as its members. */
function asModuleExports(text) {
  const [, types] = /^export type \{(.*)\};$/m.exec(text);
  const [, name] = /^export default function (\w+)/m.exec(text);
  const declared = text
    .replace(/^export type .*\n/m, '')
    .replace('export default function', 'declare function');
  return `${declared}declare namespace ${name} {\n  export { ${name} as default, type ${types.trim()} };\n}\nexport = ${name};\n`;
}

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
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  run(process.execPath, [tsc, ...emit]);
  // Apart, because only the command may use Node's globals.
  run(process.execPath, [tsc, '--project', join(root, 'pkg-template', 'cli')]);
  rmSync(join(root, 'pkg', 'types'), { recursive: true, force: true });
  const reached = new Set(Object.keys(ENTRIES).map((name) => join('entries', name)));
  for (const name of reached) {
    const text = readFileSync(join(emitted, 'pkg-template', `${name}.d.ts`), 'utf8');
    for (const [, imported] of text.matchAll(RELATIVE_IMPORT)) reached.add(join(dirname(name), imported));
    const out = join(root, 'pkg', 'types', name);
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(`${out}.d.ts`, text);
    const commonJs = ENTRIES[basename(name)]?.exportsDefault ? asModuleExports(text) : text;
    writeFileSync(`${out}.d.cts`, commonJs.replace(RELATIVE_IMPORT, '$1.cjs'));
  }
}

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

function check(project, ...flags) {
  run(process.execPath, [
    join(root, 'node_modules', 'typescript', 'bin', 'tsc'),
    '--project',
    project,
    ...flags,
  ]);
}

/** Checks a project, and returns the folder of its declarations. */
function declare(project, name) {
  const emitted = join(root, 'target', name);
  check(
    project,
    '--noEmit',
    'false',
    '--declaration',
    '--emitDeclarationOnly',
    '--rootDir',
    '.',
    '--outDir',
    emitted,
  );
  return emitted;
}

/** Copies the declarations that an entry reaches. */
function publish(emitted, entry) {
  const reached = new Set([join('entries', entry)]);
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

export function emitTypes() {
  const portable = declare('.', 'types');
  // Apart, because only these may use Node's globals.
  const forNode = declare(join('pkg-template', 'audit'), 'types-node');
  check(join('pkg-template', 'cli'));
  check(join('www', 'offline', 'worker'));
  rmSync(join(root, 'pkg', 'types'), { recursive: true, force: true });
  for (const [name, { isForNode }] of Object.entries(ENTRIES)) publish(isForNode ? forNode : portable, name);
}

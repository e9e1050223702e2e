// Lets both module formats of a large entry use one copy of its code. The copy is a function that is given
// its imports. If it required them itself, a program of modules would get a second copy of the wasm.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './setup.js';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** `optionsFor` gives esbuild's options for the entry in a format. */
export async function bundleShared(name, optionsFor) {
  const shared = `${name}.shared.cjs`;
  // With no export of either kind, the file also loads where CommonJS does not, as in plain Rollup.
  const slot = `globalThis[Symbol.for("robotlens@${version}/${name}")]`;
  const result = await build({
    ...optionsFor('cjs'),
    outfile: `pkg/${shared}`,
    minifyWhitespace: true,
    lineLimit: 200,
    banner: { js: `"use strict";\n${slot} = function (require) {\nvar module = {};` },
    footer: { js: 'return module.exports;\n};' },
  });

  // esbuild lists the exports of a module only.
  const { metafile } = await build({ ...optionsFor('esm'), write: false });
  const [{ imports, exports }] = Object.values(metafile.outputs);
  const paths = [...new Set(imports.map(({ path }) => path))];
  const loading = (valueOf) => [
    'const imports = {',
    ...paths.map((path, i) => `  "${path}": ${valueOf(path, i)},`),
    '};',
    `const entry = ${slot}((path) => imports[path]);`,
  ];
  const write = (file, lines) => writeFileSync(join(root, 'pkg', file), `${lines.join('\n')}\n`);

  write(`${name}.js`, [
    ...paths.map((path, i) => `import * as import${i} from "${path}";`),
    `import "./${shared}";`,
    ...loading((_, i) => `import${i}`),
    ...exports.map((key) => `export const ${key} = entry.${key};`),
  ]);
  write(`${name}.cjs`, [
    '"use strict";',
    `require("./${shared}");`,
    ...loading((path) => `require("${path}")`),
    ...exports.map((key) => `exports.${key} = entry.${key};`),
  ]);
  return result;
}

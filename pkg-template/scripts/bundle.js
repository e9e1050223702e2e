// Bundles each entry to one file per module format.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { inlined } from './inline.js';
import { root } from './setup.js';
import { wasmFolder } from './wasm.js';

/** Each entry, and the wasm module that it holds. */
export const ENTRIES = { index: { module: 'core' } };

/** Points `#glue` and `#inlined` at one wasm module. */
function wasmPlugin(module) {
  const glue = join(wasmFolder(module), 'robotlens.js');
  return {
    name: 'wasm',
    setup(builder) {
      builder.onResolve({ filter: /^#glue$/ }, () => ({ path: glue }));
      builder.onResolve({ filter: /^#inlined$/ }, () => ({ path: module, namespace: 'inlined' }));
      builder.onLoad({ filter: /./, namespace: 'inlined' }, () => ({
        contents: inlined(readFileSync(join(wasmFolder(module), 'robotlens_bg.wasm'))),
      }));
      // wasm-bindgen starts a module only once. After a trap it has to start it again.
      builder.onLoad({ filter: /robotlens\.js$/ }, () => ({
        contents: `${readFileSync(glue, 'utf8')}\nexport function forget() { wasm = undefined; }`,
      }));
    },
  };
}

function bundle(name, { module }, format) {
  return build({
    absWorkingDir: root,
    entryPoints: [`pkg-template/entries/${name}.ts`],
    outfile: `pkg/${name}.${format === 'cjs' ? 'cjs' : 'js'}`,
    bundle: true,
    format,
    // For CommonJS, this lists the exports where Node's `import` can find them.
    platform: format === 'cjs' ? 'node' : 'neutral',
    target: 'es2022',
    plugins: [wasmPlugin(module)],
    logLevel: 'warning',
  });
}

export function bundleEntries() {
  return Promise.all(
    Object.entries(ENTRIES).flatMap(([name, entry]) =>
      ['esm', 'cjs'].map((format) => bundle(name, entry, format)),
    ),
  );
}

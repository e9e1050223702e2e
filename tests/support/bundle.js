import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { root } from '../../pkg-template/scripts/setup.js';

/** Bundles a module for browsers, as a user of the package would. */
export async function bundle(contents, options) {
  const stdin = { contents, resolveDir: root };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
    ...options,
  });
  return outputFiles[0].text;
}

/** The most that each entry may weigh, in bytes. */
export const SIZE_BUDGETS = { robotlens: 50_000, 'robotlens/tools': 200_000 };

/** A whole entry, bundled, minified and gzipped. */
export async function entrySize(entry) {
  const code = await bundle(`export * from '${entry}'`, { minify: true });
  return gzipSync(code).length;
}

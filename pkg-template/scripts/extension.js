// Builds www/extension/dist, which Chrome loads unpacked.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './setup.js';

const source = join(root, 'www', 'extension');
export const EXTENSION = join(source, 'dist');

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

export async function buildExtension() {
  rmSync(EXTENSION, { recursive: true, force: true });
  await build({
    absWorkingDir: source,
    entryPoints: [
      { in: 'worker/main.ts', out: 'worker' },
      { in: 'popup/main.ts', out: 'popup' },
      { in: 'popup/popup.css', out: 'popup' },
    ],
    outdir: EXTENSION,
    bundle: true,
    format: 'esm',
    // Without tsconfig's paths, `robotlens` is the built package, as it is for a user.
    tsconfigRaw: {},
  });
  for (const name of ['popup.html', 'marks.css', 'icon.png'])
    copyFileSync(join(source, name), join(EXTENSION, name));
  const { version } = readJson(join(root, 'package.json'));
  const manifest = { ...readJson(join(source, 'manifest.json')), version };
  writeFileSync(join(EXTENSION, 'manifest.json'), JSON.stringify(manifest, null, 2));
}

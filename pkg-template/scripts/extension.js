// Builds the extension for each browser: a folder to load unpacked, and a zip for the browser's store.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { root } from './setup.js';

const source = join(root, 'www', 'extension');
export const EXTENSIONS = {
  chrome: { folder: join(source, 'dist'), zip: join(source, 'robotlens-chrome.zip') },
  firefox: { folder: join(source, 'dist-firefox'), zip: join(source, 'robotlens-firefox.zip') },
};

// Mozilla's reviewers rebuild the zip and compare, so it must not depend on the clock.
const ZIP_DATE = new Date(2000, 0, 1);

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Every file but the manifest, by name. */
async function sharedFiles() {
  const { outputFiles } = await build({
    absWorkingDir: source,
    entryPoints: [
      { in: 'worker/main.ts', out: 'worker' },
      { in: 'popup/main.ts', out: 'popup' },
      { in: 'popup/popup.css', out: 'popup' },
    ],
    outdir: 'dist',
    write: false,
    bundle: true,
    format: 'esm',
    // Without tsconfig's paths, `robotlens` is the built package, as it is for a user.
    tsconfigRaw: {},
  });
  return Object.fromEntries([
    ...outputFiles.map(({ path, contents }) => [basename(path), contents]),
    ...['popup.html', 'marks.css', 'icon.png'].map((name) => [name, readFileSync(join(source, name))]),
    ['THIRD-PARTY.txt', readFileSync(join(root, 'pkg', 'THIRD-PARTY.txt'))],
  ]);
}

function manifestFor(browser) {
  const manifest = {
    ...readJson(join(source, 'manifest.json')),
    ...readJson(join(source, `manifest.${browser}.json`)),
    version: readJson(join(root, 'package.json')).version,
  };
  return Buffer.from(JSON.stringify(manifest, null, 2));
}

export async function buildExtension() {
  const shared = await sharedFiles();
  for (const [browser, { folder, zip }] of Object.entries(EXTENSIONS)) {
    const files = { 'manifest.json': manifestFor(browser), ...shared };
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    writeFileSync(zip, zipSync(files, { mtime: ZIP_DATE }));
  }
}

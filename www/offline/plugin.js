// Writes the service worker beside the built page, with the list of that build's files.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Most visitors never read a log. */
const isLogReader = (name) => name.startsWith('assets/read-worker-');

export async function writeServiceWorker(folder) {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const assets = readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
  const release = {
    id: createHash('sha256').update(html).update(assets.join()).digest('hex').slice(0, 16),
    linked: assets.filter((name) => html.includes(name)),
    upFront: assets.filter((name) => !isLogReader(name)),
    onFirstUse: assets.filter(isLogReader),
  };
  await build({
    entryPoints: [fileURLToPath(new URL('worker/main.ts', import.meta.url))],
    // Not sw.js, which another project at the same address may have.
    outfile: join(folder, 'robotlens-offline.js'),
    bundle: true,
    minify: true,
    define: { RELEASE: JSON.stringify(release) },
  });
}

export const offline = () => ({ name: 'offline', writeBundle: ({ dir }) => writeServiceWorker(dir) });

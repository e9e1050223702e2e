// Builds www/dist, and serves it on localhost.
import { join } from 'node:path';
import { build, preview } from 'vite';
import { root, say } from './setup.js';

const config = { root: join(root, 'www') };

export const buildPage = () => build(config);

export async function servePage() {
  const server = await preview({ ...config, preview: { port: Number(process.env.PORT ?? 4173) } });
  say(`the page is at ${server.resolvedUrls.local[0]}`);
}

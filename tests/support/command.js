// Runs the command as it is installed from the packed tarball.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { root } from '../../pkg-template/scripts/setup.js';
import { env, pack, projectWith } from './project.js';

// Each scratch folder is removed by a listener of its own.
process.setMaxListeners(0);

export const FIXTURES = join(root, 'tests', 'fixtures', 'command');
export const BIN = join(projectWith(pack()), 'node_modules', '.bin', 'robotlens');

/** `args` is a list, or a string of words. */
export async function robotlens(cwd, args, input = '') {
  const child = spawn(BIN, Array.isArray(args) ? args : args.split(' '), { cwd, env });
  child.stdin.on('error', () => {}).end(input);
  const [bytes, err, [status]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, out: bytes.toString(), err, bytes };
}

const xml = (outer, inner) => (urls) =>
  `<${outer} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.map((url) => `<${inner}><loc>${url}</loc></${inner}>`).join('')}</${outer}>`;
export const sitemap = xml('urlset', 'url');
export const sitemapIndex = xml('sitemapindex', 'sitemap');

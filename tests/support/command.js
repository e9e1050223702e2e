// Runs the command as it is installed from the packed tarball.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { root } from '../../pkg-template/scripts/setup.js';
import { env, pack, projectWith, scratch } from './project.js';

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

export const fixture = (name) => readFileSync(join(FIXTURES, name), 'utf8');
export const ROBOTS = fixture('robots.txt');

export function folderWith(files = {}) {
  const folder = scratch({ 'robots.txt': ROBOTS, ...files });
  const run = (args, input) => robotlens(folder, args, input);
  /** Asserts the exit status, and what the two streams say together. */
  const ends = async (args, status, pattern, input) => {
    const result = await run(args, input);
    assert.equal(result.status, status, `${args}\n${result.out}${result.err}`);
    assert.match(result.out + result.err, pattern);
    return result;
  };
  const shell = (script) =>
    spawnSync('bash', ['-c', script], {
      cwd: folder,
      encoding: 'utf8',
      env: { ...env, PATH: `${dirname(BIN)}:${env.PATH}` },
    });
  return { folder, run, ends, shell, read: (name) => readFileSync(join(folder, name)) };
}

/** `routes` has each path's body, or its status and headers, or a function that answers. */
export async function serve(t, routes = {}) {
  const [requests, headers] = [[], []];
  const server = createServer((request, response) => {
    const { url } = request;
    requests.push(url);
    headers.push(request.headers);
    const route = routes[url] ?? [404];
    if (typeof route === 'function') route(request, response);
    else if (Array.isArray(route)) response.writeHead(...route).end();
    else response.end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, headers, routes, server };
}

export { sitemap, sitemapIndex } from './sitemaps.js';

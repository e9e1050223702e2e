// Runs robotlens/client in each kind of host, on that host's own `fetch`.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { sitemap, sitemapIndex } from '../support/sitemaps.js';
import { openBrowser, serveFolder } from './support/browsers.js';
import { consumer } from './support/consumer.js';
import { loggedSite } from './support/logged-site.js';

const { folder, run, runAsync, write } = consumer('crawlers');

const pagesAt = (origin) => ({
  '/robots.txt': [
    200,
    { etag: '"1"', 'cache-control': 'no-cache' },
    `User-agent: *\nDisallow: /private\nCrawl-delay: 0.5\nSitemap: ${origin}/old.xml`,
  ],
  '/old.xml': [301, { location: '/index.xml' }],
  '/index.xml': sitemapIndex([`${origin}/pages.xml.gz`]),
  '/pages.xml.gz': [200, {}, gzipSync(sitemap([`${origin}/a`, `${origin}/b`]))],
});

const printedBy = async (...command) => {
  const { stdout, stderr } = await runAsync(...command);
  return stdout + stderr;
};

const HOSTS = {
  Node: (site) => printedBy('node', ['main.js', site]),
  Deno: (site) => printedBy('deno', ['run', `--allow-net=${new URL(site).host}`, 'main.js', site]),
  Bun: (site) => printedBy('bun', ['main.js', site]),
  async workerd(site) {
    write('wrangler.json', '{ "name": "main", "main": "worker.js", "compatibility_date": "2024-09-23" }');
    run('wrangler', ['deploy', '--dry-run', '--outdir=dist'], { XDG_CONFIG_HOME: folder });
    const wasmFiles = readdirSync(join(folder, 'dist')).filter((name) => name.endsWith('.wasm'));
    write(
      'config.capnp',
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [
        (name = "internet", network = (allow = ["127.0.0.1/32"])),
        (name = "main", worker = (
          compatibilityDate = "2024-09-23",
          bindings = [(name = "SITE", text = "${site}")],
          modules = [
            (name = "worker.js", esModule = embed "dist/worker.js"),
            ${wasmFiles.map((name) => `(name = "${name}", wasm = embed "dist/${name}"),`).join('\n')}
          ],
        )),
      ]);`,
    );
    return /\{"allowed".*\}/.exec(await printedBy('workerd', ['test', 'config.capnp', 'main']))[0];
  },
  async Chromium(site, t) {
    run('esbuild', ['page.js', '--bundle', '--format=esm', '--outdir=dist']);
    const read = await openBrowser(t);
    return read(`${await serveFolder(t, folder)}/page.html#${site}`);
  },
};

for (const [name, answersAt] of Object.entries(HOSTS)) {
  test(name, async (t) => {
    const { origin, log } = await loggedSite(t, pagesAt);
    assert.equal(
      (await answersAt(origin, t)).trim(),
      JSON.stringify({
        allowed: 500,
        listed: ['/a', '/b'],
        waited: true,
        aborted: 'TimeoutError',
        stillBlocked: true,
        problems: [],
      }),
    );
    const [first, ...later] = log.filter(({ path }) => path === '/robots.txt').map(({ status }) => status);
    assert.deepEqual([first, ...new Set(later)], [200, 304]);
    assert.ok(later.length < 10, 'callers did not share a fetch');
    for (const { agent } of log) assert.match(agent, name === 'Chromium' ? /Chrome/ : /^MyBot\/1\.0$/);
  });
}

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { writeServiceWorker } from '../../www/offline/plugin.js';
import { launch } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { TYPES, editorOf, openFile, press, ready, shows } from '../support/page.js';
import { scratch } from '../support/project.js';

const browser = await launch();
after(() => browser.close());

const DIST = join(root, 'www', 'dist');
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src *";
const LOG = '203.0.113.9 - - [02/Jan/2027:14:52:41 +0000] "GET /cart HTTP/1.1" 200 5 "-" "Googlebot/2.1"\n';
const assetsOf = (folder) => readdirSync(join(folder, 'assets'));

/** The built page as a later release, in which every asset has another name. */
async function nextRelease() {
  const hashed = new RegExp(assetsOf(DIST).join('|'), 'g');
  const renamed = (text) => text.replace(hashed, (name) => name.replace(/.{8}(?=\.\w+$)/, 'release2'));
  const names = ['index.html', ...assetsOf(DIST).map((name) => `assets/${name}`)];
  const folder = scratch(
    Object.fromEntries(names.map((name) => [renamed(name), renamed(readFileSync(join(DIST, name), 'utf8'))])),
  );
  await writeServiceWorker(folder);
  return folder;
}

/** A host whose files can be replaced, and a browser profile that visits it. */
async function host(t, { path = '/tools/robots/', cacheControl = 'no-store' } = {}) {
  const site = { folder: DIST, asked: [] };
  const server = createServer(async ({ url }, response) => {
    site.asked.push(url);
    const name = url.split('?')[0].slice(path.length) || 'index.html';
    const body = url.startsWith(path) && (await readFile(join(site.folder, name)).catch(() => null));
    const headers = { 'cache-control': cacheControl, 'content-security-policy': POLICY };
    if (body) response.writeHead(200, { ...headers, 'content-type': TYPES[extname(name)] ?? '' }).end(body);
    else response.writeHead(404).end();
  });
  let port = 0;
  site.start = () => once(server.listen(port, '127.0.0.1'), 'listening');
  site.stop = () => server.close().closeAllConnections();
  await site.start();
  port = server.address().port;
  site.address = `http://127.0.0.1:${port}${path}`;

  const context = await browser.newContext();
  context.setDefaultTimeout(30_000);
  t.after(() => context.close().finally(site.stop));
  site.visit = async (suffix = '') => {
    const page = await context.newPage();
    await page.goto(site.address + suffix);
    await ready(page);
    return page;
  };
  site.firstVisit = async () => {
    const page = await site.visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  };
  return site;
}

/** Resolves, once the worker that the browser finds next has done installing, to whether it took over. */
const watchUpdate = (page) =>
  page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    const outcome = new Promise((resolve) =>
      registration.addEventListener('updatefound', () =>
        registration.installing.addEventListener('statechange', ({ target: { state } }) => {
          if (state === 'activated' || state === 'redundant') resolve(state === 'activated');
        }),
      ),
    );
    return { outcome };
  });
const tookOver = (watch) => watch.evaluate(({ outcome }) => outcome);
const isNextRelease = (page) => page.evaluate(() => document.scripts[0].src.includes('release2'));
const savedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map(({ url }) => url);
  });

/** Uses the worker that proves things, and the part that is loaded to fetch a file. */
async function useLazyParts(page, site) {
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  await shows(page, 'AI crawlers may read');
  await press(page, 'Fetch from a site');
  await page.getByRole('textbox', { name: 'Address' }).fill(site.address);
  const [request] = await Promise.all([page.waitForRequest(/robots\.txt$/), press(page, 'Fetch the file')]);
  assert.equal(await request.response(), null, 'nothing answers for a site that is down');
}

test('after one visit the page works with its server stopped', async (t) => {
  const site = await host(t);
  await (await site.firstVisit()).close();
  site.stop();
  assert.doesNotMatch(site.asked.join(), /read-worker/);
  await site.visit('index.html?from=a-bookmark');
  const page = await site.visit();
  await openFile(page, 'file', 'User-agent: *\nDisallow: /cart');
  await openFile(page, 'list', '/cart\n/blog');
  await shows(page, '1 of 2 URLs blocked');
  await useLazyParts(page, site);
});

test('the log reader is kept once it has been used, and until then the page says so', async (t) => {
  const site = await host(t);
  const page = await site.firstVisit();
  site.stop();
  await openFile(page, 'list', LOG, 'access.log');
  await shows(page, 'It is not kept for offline use until you read a log');
  await site.start();
  await openFile(page, 'list', LOG, 'access.log');
  await shows(page, 'Read 1 URL from access.log');
  site.stop();
  const later = await site.visit();
  await openFile(later, 'file', 'User-agent: *\nDisallow: /cart');
  await openFile(later, 'list', LOG, 'later.log');
  await later.getByRole('tab', { name: 'Crawlers' }).click();
  await later.locator('[data-offender="Googlebot"]').waitFor();
});

test('a release reaches the next visit, and an open tab keeps its own', async (t) => {
  // As GitHub Pages has it.
  const site = await host(t, { cacheControl: 'max-age=600' });
  const old = await site.firstVisit();
  await editorOf(old).pressSequentially('# half a thou');
  const update = await watchUpdate(old);
  site.folder = await nextRelease();
  const fresh = await site.visit();
  assert.ok(await isNextRelease(fresh));
  assert.ok(await tookOver(update));
  await fresh.close();
  site.stop();

  const offline = await site.visit();
  assert.ok(await isNextRelease(offline));
  await useLazyParts(offline, site);
  await offline.close();

  await (await old.context().newCDPSession(old)).send('Network.clearBrowserCache');
  await old.keyboard.type('ght');
  await shows(old, '# half a thought');
  await useLazyParts(old, site);
  assert.equal(await isNextRelease(old), false);

  await old.reload();
  await eventually(
    async () => (await savedFiles(old)).filter((url) => !url.includes('release2')).length,
    1, // index.html
  );
});

test('a half-uploaded release does not replace the saved one', async (t) => {
  const site = await host(t);
  const page = await site.firstVisit();
  const [lacksAsset, lacksPage] = [await nextRelease(), await nextRelease()];
  rmSync(join(lacksAsset, 'assets', 'worker-release2.js'));
  cpSync(join(DIST, 'index.html'), join(lacksPage, 'index.html'));
  for (site.folder of [lacksAsset, lacksPage]) {
    const update = await watchUpdate(page);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    assert.equal(await tookOver(update), false);
  }
  site.stop();
  const offline = await site.visit();
  assert.equal(await isNextRelease(offline), false);
  await useLazyParts(offline, site);
});

test("at a site's root it answers for nothing else, and leaves when another project comes", async (t) => {
  const site = await host(t, { path: '/' });
  const page = await site.firstVisit();
  const html = '<title>Shop</title><img src="assets/logo.svg">Another project';
  const logo = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  site.folder = scratch({
    'index.html': html,
    'about.html': html,
    'assets/logo.svg': logo,
    'robots.txt': '#',
  });
  for (const [name, ask] of [
    ['robots.txt', () => page.evaluate(() => void fetch('/robots.txt'))],
    ['assets/logo.svg', () => page.evaluate(() => void (new Image().src = 'assets/logo.svg'))],
    ['about.html', () => page.goto(`${site.address}about.html`)],
  ]) {
    const [response] = await Promise.all([page.waitForResponse(site.address + name), ask()]);
    assert.deepEqual([name, response.status(), response.fromServiceWorker()], [name, 200, false]);
  }

  await page.goto(site.address);
  await shows(page, 'Another project');
  await eventually(() => savedFiles(page), []);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
  site.stop();
  await assert.rejects(page.reload(), /ERR_CONNECTION_REFUSED/);
});

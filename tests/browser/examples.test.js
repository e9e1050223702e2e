// Runs the examples in www/examples, and types into them.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'vite';
import { cache, root, run } from '../../pkg-template/scripts/setup.js';
import { launch, serve } from '../support/browser.js';
import { attributes, eventually } from '../support/editor-page.js';

const DECAP_VERSION = '3.16.3';
const EXAMPLES = join(root, 'www', 'examples');
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.yml': 'text/yaml' };

/** Decap's dependencies are huge and its bundle needs none, so only its own tarball is fetched, once. */
function decapFolder() {
  const folder = join(cache, `decap-cms-${DECAP_VERSION}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  run('npm', ['pack', '--silent', `decap-cms@${DECAP_VERSION}`], { cwd });
  run('tar', ['xzf', `decap-cms-${DECAP_VERSION}.tgz`, '--strip-components=1', '--exclude=*.map'], { cwd });
  renameSync(cwd, folder);
  return folder;
}

const browser = await launch();
after(() => browser.close());

/** Opens a page whose files come from `folders`, by prefix. It can reach nothing else. */
async function openExample(t, folders) {
  const server = await serve(({ url }, response) => {
    const [prefix, folder] = Object.entries(folders).find(([start]) => url.startsWith(start));
    const path = join(folder, url.slice(prefix.length) || 'index.html');
    if (!existsSync(path)) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type }).end(readFileSync(path));
  });
  t.after(server.close);
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.route(
    (url) => url.origin !== server.origin,
    (route) => route.abort(),
  );
  const editor = page.getByRole('textbox', { name: 'robots.txt', exact: true });
  const shows = (...statuses) => eventually(() => attributes(page, 'data-status'), statuses);
  return { page, origin: server.origin, editor, shows, errors };
}

test('typing in the Decap widget changes a verdict and the saved file', async (t) => {
  const { page, origin, editor, shows, errors } = await openExample(t, {
    '/node_modules/decap-cms/': decapFolder(),
    '/node_modules/robotlens/': root,
    '/': join(EXAMPLES, 'decap'),
  });
  const before = 'User-agent: *\nDisallow: /admin/\n';
  await page.addInitScript(
    (content) => (window.repoFiles = { static: { 'robots.txt': { content } } }),
    before,
  );
  await page.goto(origin);
  await page.getByRole('button', { name: 'Login' }).click();
  await page.getByRole('link', { name: 'Crawler rules' }).click();
  await shows('allowed', 'blocked', 'allowed');
  await editor.press('Control+End');
  await page.keyboard.type('Disallow: /blog/ # für alle\n');
  await shows('allowed', 'blocked', 'blocked');
  await page.getByText('No problems').waitFor();
  await page.getByRole('button', { name: 'Publish' }).click();
  await page.getByText('Publish now').click();
  await eventually(
    () => page.evaluate(() => window.repoFiles.static['robots.txt'].content),
    `${before}Disallow: /blog/ # für alle\n`,
  );
  assert.deepEqual(errors, []);
});

test('React controls the element, and its form sends and validates it', async (t) => {
  const outDir = join(root, 'target', 'react-example');
  await build({ root: join(EXAMPLES, 'react'), logLevel: 'error', build: { outDir, emptyOutDir: true } });
  const { page, origin, editor, shows, errors } = await openExample(t, { '/': outDir });
  const press = (name) => page.getByRole('button', { name }).click();
  await page.goto(origin);
  await shows('allowed', 'blocked', 'allowed');
  await page.getByRole('textbox', { name: 'URLs' }).press('Control+End');
  await page.keyboard.type('\n/blog/new');
  // In the middle of the file, where a cursor that jumped would show.
  await editor.press('ArrowDown');
  await page.keyboard.type('Disallow: /blog/ #\n');
  await shows('allowed', 'blocked', 'blocked', 'blocked');
  await press('Save');
  const saved = 'User-agent: *\nDisallow: /blog/ #\nDisallow: /admin/\n';
  await eventually(() => page.textContent('pre'), saved);
  await editor.press('ControlOrMeta+a');
  await editor.press('Delete');
  await shows('allowed', 'allowed', 'allowed', 'allowed');
  await press('Save');
  assert.equal(await page.textContent('pre'), saved);
  await press('Revert');
  await shows('allowed', 'blocked', 'blocked', 'blocked');
  // Revert starts a new history, and React's echo of each key does not.
  const value = () => page.locator('robots-editor').evaluate((element) => element.value);
  await editor.press('ControlOrMeta+z');
  assert.equal(await value(), saved);
  await editor.press('Control+End');
  await page.keyboard.type('#');
  assert.equal(await value(), `${saved}#`);
  await editor.press('ControlOrMeta+z');
  assert.equal(await value(), saved);
  assert.deepEqual(errors, []);
});

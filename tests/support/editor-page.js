// Opens a page of HTML in Chromium, with its module script bundled as a user's would be.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { build } from 'esbuild';
import { root } from '../../pkg-template/scripts/setup.js';
import { launch, serve } from './browser.js';
import { bundle } from './bundle.js';

export { eventually } from './eventually.js';

export const STANDALONE = 'node_modules/robotlens/pkg/robots-editor.js';
const MODULE = /<script type="module">(.*?)<\/script>/s;
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };
const files = new Map([[`/${STANDALONE}`, readFileSync(join(root, 'pkg/robots-editor.js'))]]);
const bundles = new Map();
const errors = [];
let pageHeaders = {};

const browser = await launch();
const server = await serve(({ url }, response) => {
  const headers = { 'content-type': `${TYPES[url.split('.').at(-1)]}; charset=utf-8`, ...pageHeaders };
  response.writeHead(files.has(url) ? 200 : 404, headers).end(files.get(url));
});
after(() => Promise.all([browser.close(), server.close()]));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});

async function bundledTags(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    outfile: `/${files.size}.js`,
    loader: { '.ttf': 'dataurl' },
    bundle: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
  });
  for (const file of outputFiles) files.set(file.path, file.contents);
  const tag = ({ path }) =>
    path.endsWith('.css')
      ? `<link rel="stylesheet" href="${path}">`
      : `<script type="module" src="${path}"></script>`;
  return outputFiles.map(tag).toReversed().join('');
}

/** esbuild does not bundle Monaco's own worker unasked. */
async function provideMonacoWorker(page) {
  if (!files.has('/worker.js'))
    files.set('/worker.js', await bundle(`import 'monaco-editor/editor/editor.worker.js'`));
  await page.addInitScript(() => {
    window.MonacoEnvironment = { getWorker: () => new Worker('/worker.js', { type: 'module' }) };
  });
}

/** An error that the page throws, or that CodeMirror catches and logs, fails the test. */
export async function openPage(html, { headers = {}, ...options } = {}) {
  pageHeaders = headers;
  const script = MODULE.exec(html)?.[1];
  if (script && !bundles.has(script)) bundles.set(script, await bundledTags(script));
  const body = html.replace(MODULE, bundles.get(script));
  files.set(
    '/index.html',
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Editor</title><main><h1>Editor</h1>${body}</main>`,
  );
  const page = await browser.newPage(options);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.text().includes('CodeMirror') && errors.push(message.text()));
  if (script?.includes('monaco-editor')) await provideMonacoWorker(page);
  await page.goto(`${server.origin}/index.html`);
  return page;
}

export const attributes = (page, name) =>
  page.locator(`[${name}]`).evaluateAll((all, key) => all.map((each) => each.getAttribute(key)), name);

/** Monaco draws spaces as no-break spaces, and keeps its lines in no order. */
export const monacoTexts = async (page, selector) =>
  (await page.locator(selector).allTextContents())
    .map((text) => text.replaceAll('\u00a0', ' ').trim())
    .toSorted();

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { parse } from 'robotlens';
import { preview } from 'vite';
import { launch } from '../support/browser.js';
import { corpusFile, needsData, rowsByFile } from '../support/data.js';

const server = await preview({ root: 'www', preview: { port: 0 } });
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

async function open() {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

test('typing a rule turns a URL blocked', async () => {
  const page = await open();
  const row = page.getByRole('row', { name: '/blog/hello' });
  assert.equal(await row.getAttribute('data-status'), 'allowed');
  await page.getByRole('textbox', { name: 'robots.txt' }).press('Control+End');
  await page.keyboard.type('Disallow: /blog');
  assert.deepEqual(await row.getByRole('cell').allTextContents(), ['/blog/hello', 'blocked', '3']);
});

test('a real file and its real links', needsData, async () => {
  const name = '2019/www.johnlewis.com.txt';
  const [text, urls] = [String(corpusFile(name)), rowsByFile('real-urls.tsv').get(name).flat()];
  const page = await open();
  await page.getByRole('textbox', { name: 'robots.txt' }).fill(text);
  await page.getByRole('textbox', { name: 'URLs' }).fill(urls.join('\n'));
  const shown = await page
    .locator('[data-status]')
    .evaluateAll((rows) => rows.map((row) => row.dataset.status));
  assert.deepEqual(
    shown,
    urls.map((url) => (parse(text).isAllowed(url, 'Googlebot') ? 'allowed' : 'blocked')),
  );
  assert.ok(shown.includes('blocked'));
});

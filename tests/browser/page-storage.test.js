import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { editorOf, openFile, pageOpener, press, ready, servePage, shows, statuses } from '../support/page.js';
import { retype } from '../support/typing.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);
const fixture = (name) => readFileSync(new URL(`../fixtures/page/${name}`, import.meta.url), 'utf8').trim();
const fragmentOf = (content) => `#share=${deflateSync(content).toString('base64url')}`;
const write = (page, path) => retype(editorOf(page), `User-agent: *\nDisallow: ${path}`);

async function showsFixture(page) {
  await shows(page, 'Changed 1');
  assert.deepEqual(await statuses(page), ['blocked', 'blocked', 'allowed', 'other-origin']);
  assert.equal(await page.getByRole('combobox').inputValue(), 'Bingbot');
}

async function openSample(page) {
  await press(page, 'Samples');
  await press(page, /^WordPress/);
  await shows(page, 'Disallow: /wp-admin/');
}

test('a draft survives a reload, and the opening of a sample, a link and a file', async (t) => {
  const page = await open(t);
  await write(page, '/mine');
  await page.reload();
  await shows(page, 'Disallow: /mine');
  await openSample(page);
  await page.goto(server.address + fixture('link-v1.txt'));
  await showsFixture(page);
  await openFile(page, 'file', Buffer.from('\uFEFFUser-agent: *\r\nDisallow: /open\r\n', 'utf16le'));
  await shows(page, '1 of 4 URLs blocked');
  await page.reload();
  await shows(page, 'Disallow: /open');
  await press(page, 'Drafts');
  await press(page, /^Online shop/);
  await shows(page, 'Disallow: /mine');
});

test('two tabs do not overwrite each other', async (t) => {
  const first = await open(t);
  await write(first, '/both');
  await first.reload();
  const second = await first.context().newPage();
  await second.goto(server.address);
  await write(first, '/first');
  await first.reload();
  await write(second, '/second');
  await second.reload();
  await shows(second, 'Disallow: /second');
  await press(second, 'Drafts');
  await press(second, /^Online shop/);
  await shows(second, 'Disallow: /first');
});

test('a version 1 draft opens', async (t) => {
  const page = await open(t);
  await page.evaluate(
    async (record) => {
      const request = indexedDB.open('robotlens');
      await new Promise((resolve) => request.addEventListener('success', resolve));
      const transaction = request.result.transaction('drafts', 'readwrite');
      transaction.objectStore('drafts').put(record, [1, 0.5, record.name]);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    },
    JSON.parse(fixture('draft-v1.json')),
  );
  await page.reload();
  await showsFixture(page);
});

test('a version 1 link opens, and so does the link made from it', async (t) => {
  const page = await open(t, { fragment: fixture('link-v1.txt') });
  await showsFixture(page);
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Share link' }).inputValue();
  await showsFixture(await open(t, { fragment: new URL(link).hash }));
});

test('a bad link gives a message, and leaves the draft', async (t) => {
  const page = await open(t);
  await write(page, '/mine');
  for (const [fragment, message] of [
    [fixture('link-v1.txt').slice(0, -9), 'damaged or cut short'],
    [fragmentOf(Buffer.alloc(64 << 20, ' ')), 'expands to more than 16 MiB'],
    [fragmentOf('{"version":2}'), 'newer version'],
    [fragmentOf('{"version":1,"text":5}'), 'It is damaged.'],
    ['#share=%%%', 'damaged or cut short'],
  ]) {
    await page.goto(server.address + fragment);
    await shows(page, message);
    assert.match(await editorOf(page).textContent(), /\/mine/);
  }
});

for (const [name, before] of Object.entries({
  'switched off': `for (const name of ['indexedDB', 'localStorage'])
    Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } })`,
  full: `IDBTransaction.prototype.commit = IDBTransaction.prototype.abort`,
})) {
  test(`storage that is ${name} gives a message, and drafts last while the page does`, async (t) => {
    const page = await open(t, { before });
    await write(page, '/mine');
    await shows(page, 'storage is full or switched off');
    await openSample(page);
    await press(page, 'Drafts');
    await press(page, /^Online shop/);
    await shows(page, 'Disallow: /mine');
  });
}

test('a dropped file is opened, and downloads as robots.txt', async (t) => {
  const page = await open(t);
  const text = 'User-agent: *\nDisallow: / # 🙂\n';
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'staging.txt'));
    return transfer;
  }, text);
  await editorOf(page).dispatchEvent('drop', { dataTransfer });
  await shows(page, '24 of 24 URLs blocked');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  assert.equal(download.suggestedFilename(), 'robots.txt');
  assert.equal(readFileSync(await download.path(), 'utf8'), text);
});

test('the chosen theme survives a reload', async (t) => {
  const page = await open(t);
  await press(page, 'Dark theme');
  await page.reload();
  await ready(page);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), 'rgb(15, 18, 24)');
});

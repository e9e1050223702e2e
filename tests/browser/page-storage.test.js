import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { typeAsPerson } from '../support/keys.js';
import { draftName, draftNames, reload, textIn } from '../support/page-tasks.js';
import {
  downloaded,
  editorOf,
  openFile,
  pageOpener,
  press,
  ready,
  secondTab,
  servePage,
  shows,
  statuses,
} from '../support/page.js';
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
  assert.equal(await draftName(page), 'Café');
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
  await press(page, /^Pasted file/);
  await shows(page, 'Disallow: /mine');
});

test('two tabs that edit one draft end up with one each', async (t) => {
  const first = await open(t);
  await write(first, '/both');
  await reload(first);
  const tabs = { first, second: await secondTab(first) };
  for (const [name, page] of Object.entries(tabs)) {
    await editorOf(page).press('ControlOrMeta+End');
    await typeAsPerson(page, `/${name}`);
  }
  for (const [name, page] of Object.entries(tabs)) {
    await reload(page);
    assert.equal(await textIn(page), `User-agent: *\nDisallow: /both/${name}`);
  }
});

for (const version of [1, 2]) {
  test(`a version ${version} draft opens`, async (t) => {
    const first = await open(t);
    await first.evaluate(
      async (record) => {
        const request = indexedDB.open('robotlens');
        await new Promise((resolve) => request.addEventListener('success', resolve));
        const transaction = request.result.transaction('drafts', 'readwrite');
        transaction.objectStore('drafts').put(record, [1, 0.5, record.name]);
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      },
      JSON.parse(fixture(`draft-v${version}.json`)),
    );
    const page = await secondTab(first);
    await showsFixture(page);
    const text = 'User-agent: *\nDisallow: /café/\nDisallow: /new # 🙂\n';
    const saved = version === 1 ? text : `\ufeff${text.replaceAll('\n', '\r\n')}`;
    assert.equal(String(await downloaded(page)), saved);
  });

  test(`a version ${version} link opens`, async (t) => {
    await showsFixture(await open(t, { fragment: fixture(`link-v${version}.txt`) }));
  });
}

test('a link that is opened again returns to its draft, until that is changed', async (t) => {
  const fragment = fixture('link-v2.txt');
  const first = await open(t, { fragment });
  const follow = async (page) => {
    await page.goto(server.address + fragment);
    await page.waitForURL(server.address);
    await showsFixture(page);
    return draftNames(page);
  };
  await showsFixture(first);
  assert.deepEqual(await follow(first), ['Café']);
  await openSample(first);
  assert.deepEqual(await follow(first), ['Café']);
  const second = await first.context().newPage();
  assert.deepEqual(await follow(second), ['Café']);
  await second.close();
  await first.bringToFront();
  await first.getByRole('textbox', { name: 'URLs', exact: true }).press('x');
  assert.deepEqual(await follow(first), ['Café', 'Café']);
});

test('a link holds the file as it was opened only if that is chosen', async (t) => {
  const page = await open(t);
  await openFile(page, 'file', '\ufeffUser-agent: *\r\nDisallow: /cart # secret');
  await shows(page, 'secret');
  await editorOf(page).press('ControlOrMeta+End');
  for (const key of ['Shift+Home', 'Delete']) await editorOf(page).press(key);
  const fragment = async (words) => {
    await shows(page, words);
    return new URL(await page.getByRole('textbox', { name: 'Share link' }).inputValue()).hash;
  };
  await press(page, 'Share');
  const plain = await fragment('holds the file as it is now');
  const { urls, ...record } = JSON.parse(
    inflateSync(Buffer.from(plain.slice('#share='.length), 'base64url')),
  );
  assert.equal(urls.split('\n').length, 24);
  assert.deepEqual(record, {
    version: 2,
    name: 'file.txt',
    named: false,
    text: 'User-agent: *\n',
    bytes: '',
    agent: 'Googlebot',
    origin: '',
  });
  await shows(await open(t, { fragment: plain }), 'Changed 0');
  await page.getByRole('checkbox', { name: 'Also share' }).check();
  await shows(await open(t, { fragment: await fragment('both as opened') }), 'Changed 2');
  await page.keyboard.press('Escape');
  await press(page, 'Share');
  assert.equal(await fragment('holds the file as it is now'), plain);
});

test('a bad link gives a message, and leaves the draft', async (t) => {
  const page = await open(t);
  await write(page, '/mine');
  for (const [fragment, message] of [
    [fixture('link-v1.txt').slice(0, -9), 'damaged or cut short'],
    [fragmentOf(Buffer.alloc(64 << 20, ' ')), 'expands to more than 16 MiB'],
    [fragmentOf('{"version":3}'), 'newer version'],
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
    await press(page, /^Pasted file/);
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

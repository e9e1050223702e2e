import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { assertAccessible } from '../support/accessibility.js';
import { launch, serve } from '../support/browser.js';
import { editorOf, listOf, openFile, pageOpener, paste, press, servePage, shows } from '../support/page.js';
import { retype } from '../support/typing.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);
// The sites of these tests are on loopback too, so the page may ask them.
const openOnline = (t) =>
  pageOpener(browser, { address: 'http://127.0.0.1:' })(t, { fragment: server.address.split(':')[2] });

const fixture = (name) => readFileSync(new URL(`../fixtures/urls/${name}`, import.meta.url), 'utf8');
const URLS = fixture('list.txt').trim().split('\n');
const CORS = { 'access-control-allow-origin': '*' };
const linesOf = async (box) => (await box.locator('.cm-line').allTextContents()).filter(Boolean);

async function fetchFrom(t, page, handler) {
  const site = await serve(handler);
  t.after(site.close);
  await press(page, 'Fetch from a site');
  await page.getByRole('textbox', { name: 'Address' }).fill(`${site.origin}/some/page`);
  await press(page, 'Fetch the file');
  return site.origin;
}

const answer = (status, headers, body) => (_, response) => response.writeHead(status, headers).end(body);

test('a list is opened, dropped or pasted in any format', async (t) => {
  const page = await open(t);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'crawl.csv'));
    return transfer;
  }, fixture('screaming-frog.csv'));
  const ways = {
    'sitemap.xml.gz': () => openFile(page, 'list', gzipSync(fixture('sitemap.xml')), 'sitemap.xml.gz'),
    'crawl.csv': () => editorOf(page).dispatchEvent('drop', { dataTransfer }),
    'the pasted text': () => paste(listOf(page), fixture('sitemap.xml')),
  };
  for (const [name, load] of Object.entries(ways)) {
    await press(page, 'Clear');
    await load();
    await shows(page, `Read 5 URLs from ${name}.`);
    await shows(page, '1 of 5 URLs blocked');
    assert.deepEqual(await linesOf(listOf(page)), URLS);
  }
  await listOf(page).press('ControlOrMeta+z');
  await shows(page, 'No URLs yet');
});

test('skipped rows are named, as text', async (t) => {
  const page = await open(t);
  await openFile(page, 'list', 'URL;Clicks\n/cart;1\nexample.com/<b>x</b>;2\n', 'pages.csv');
  await shows(page, 'Line 3: example.com/<b>x</b> (not a URL');
  assert.deepEqual(await linesOf(listOf(page)), ['/cart']);
  await assertAccessible(page);
  await paste(listOf(page), '/a,b\nexample.com/c');
  await shows(page, 'Line 2: example.com/c (not a URL');
  assert.deepEqual(await linesOf(listOf(page)), ['/a,b', 'example.com/c']);
});

test('the user chooses between columns', async (t) => {
  const page = await open(t);
  await paste(listOf(page), 'Source\tDestination\n/a\t/cart\n/b\t/about');
  await press(page, 'Destination');
  await shows(page, '1 of 2 URLs blocked');
  assert.deepEqual(await linesOf(listOf(page)), ['/cart', '/about']);
});

test('a file that gives no URLs says why, and leaves the list alone', async (t) => {
  const page = await open(t);
  const before = await linesOf(listOf(page));
  for (const [content, message] of [
    ['<sitemapindex><sitemap><loc>/s1.xml</loc></sitemap></sitemapindex>', /sitemap index.*\/s1\.xml/],
    ['<!doctype html><title>Log in</title>', 'is an HTML page'],
    [fixture('sitemap.xml').slice(0, -20), 'is truncated'],
    ['', 'holds no URL'],
  ]) {
    await openFile(page, 'list', content);
    await shows(page, message);
    await shows(page, /of 24 URLs blocked/);
    assert.equal((await linesOf(listOf(page)))[0], before[0]);
  }
});

test('a site’s file is fetched, and the earlier work is kept', async (t) => {
  const page = await openOnline(t);
  await retype(editorOf(page), '# mine');
  const asked = [];
  await fetchFrom(t, page, ({ url, headers }, response) => {
    asked.push([url, headers.referer]);
    response.writeHead(200, CORS).end('User-agent: *\nDisallow: /\n');
  });
  await shows(page, '24 of 24 URLs blocked');
  assert.deepEqual(asked, [['/robots.txt', undefined]]);
  await press(page, 'Go back to it');
  await shows(page, '# mine');
});

test('a refusal by the cross-origin rules is explained, and is no verdict', async (t) => {
  const page = await openOnline(t);
  await retype(editorOf(page), '# mine');
  const origin = await fetchFrom(t, page, answer(200, {}, 'User-agent: *\nDisallow: /\n'));
  await shows(page, 'cross-origin rules');
  assert.equal(await page.getByRole('dialog').getByRole('link').getAttribute('href'), `${origin}/robots.txt`);
  assert.doesNotMatch(await page.getByRole('dialog').textContent(), /blocked|allowed/);
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  await shows(page, '0 of 24 URLs blocked');
  assert.deepEqual(await linesOf(editorOf(page)), ['# mine']);
});

test('an error status, a web page and a wrong address are explained, and change nothing', async (t) => {
  const page = await openOnline(t);
  const before = await linesOf(editorOf(page));
  for (const [status, message] of [
    [404, /status 404.*may fetch everything/],
    [429, /status 429.*Google’s crawlers/],
    [503, /status 503.*most crawlers.*whole site as blocked.*Yandex/],
    [200, 'is an HTML page'],
  ]) {
    await fetchFrom(t, page, answer(status, CORS, '<!DOCTYPE html>\n<html><body>Oops</body></html>'));
    await shows(page, message);
    await page.keyboard.press('Escape');
  }
  await press(page, 'Fetch from a site');
  await page.getByRole('textbox', { name: 'Address' }).fill('/only/a/path');
  await page.keyboard.press('Enter');
  await shows(page, 'not a site’s address');
  await page.keyboard.press('Escape');
  assert.deepEqual(await linesOf(editorOf(page)), before);
});

test('closing the dialog ends a fetch that is under way', async (t) => {
  const page = await openOnline(t);
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await fetchFrom(t, page, (_, response) => arrive(response));
  const response = await arrived;
  const closed = new Promise((resolve) => response.on('close', resolve));
  await page.keyboard.press('Escape');
  await closed;
  assert.equal(await page.locator('#site-outcome').textContent(), 'Fetching…');
});

// Files as people save them, files past the limits, and a trap: none may cost the user any work.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import {
  editorOf,
  listOf,
  openFile,
  pageOpener,
  paste,
  press,
  servePage,
  shows,
  statuses,
} from '../support/page.js';
import { exposeInstances, trapAndPaste } from '../support/trap.js';
import { retype } from '../support/typing.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return readFileSync(await download.path());
}

test('a download changes no more than the user did', async (t) => {
  const page = await open(t);
  const load = async (bytes, mark) => {
    await openFile(page, 'file', bytes);
    await shows(page, mark);
    await shows(page, '24 of 24 URLs blocked');
  };
  const append = async (text) => {
    await editorOf(page).press('ControlOrMeta+End');
    await page.keyboard.insertText(text);
    await shows(page, text);
  };
  for (const [mark, text, encoding] of [
    ['# mixed', '# mixed\rUser-agent: *\r\nDisallow: /  \n'],
    ['# Notepad', '\ufeff# Notepad\r\nUser-agent: *\r\nDisallow: /\r\n'],
    ['# ANSI', '# ANSI\r\nUser-agent: *\r\nDisallow: /\r\nDisallow: /café\r\n', 'latin1'],
  ]) {
    await load(Buffer.from(text, encoding), mark);
    assert.deepEqual(await downloaded(page), Buffer.from(text, encoding));
  }
  await append('# edited');
  assert.match(String(await downloaded(page)), /Disallow: \/\r\n.*\r\n# edited$/);
  await shows(page, 'in place of letters that were not UTF-8');
  const text = '# Unicode\r\nUser-agent: *\r\nDisallow: /\r\n';
  await load(Buffer.from(`\ufeff${text}`, 'utf16le'), '# Unicode');
  assert.equal(new TextDecoder().decode(await downloaded(page)), text);
});

test('a table with no header is asked about', async (t) => {
  const page = await open(t);
  await openFile(page, 'list', '/manual.pdf,200,OK\r\n/about,404,Not Found\r\n', 'crawl.csv');
  await shows(page, 'It has no header');
  await press(page, 'Column 1');
  await shows(page, '1 of 2 URLs blocked');
});

test('each limit is named, and the draft stays', async (t) => {
  const page = await open(t);
  const text = 'User-agent: *\nDisallow: /mine';
  await retype(editorOf(page), text);
  await retype(listOf(page), '/mine');
  await openFile(page, 'file', Buffer.alloc((16 << 20) + 1, '#\n'));
  await shows(page, /could not be opened.*16 MiB/);
  await paste(editorOf(page), '€'.repeat(6e6));
  await shows(page, 'larger than 16 MiB, so it is left as it was');
  await paste(listOf(page), '/\n'.repeat(5e6 + 1));
  await shows(page, 'longer than 5,000,000 URLs, so it is left as it was');
  for (const [content, message] of [
    [`/${'a'.repeat(1 << 16)}`, 'longer than 64 KiB'],
    [gzipSync('/\n'.repeat(5e6 + 1)), 'more than 5,000,000 URLs'],
    [Buffer.concat(Array(70).fill(gzipSync(Buffer.alloc(8 << 20, 'a')))), 'more than 512 MiB'],
  ]) {
    await openFile(page, 'list', content);
    await shows(page, message, 120_000);
  }
  await page.reload();
  await shows(page, '1 of 1 URL blocked');
  assert.equal(String(await downloaded(page)), text);
});

test('after a trap, the page keeps its text and its verdicts follow', async (t) => {
  const page = await open(t, { before: exposeInstances });
  await retype(listOf(page), '/a\n/ab\n/abc');
  await retype(editorOf(page), 'User-agent: *\nDisallow: /a');
  await shows(page, '3 of 3 URLs blocked');
  assert.equal(await trapAndPaste(editorOf(page), 'b'), 1);
  await shows(page, '2 of 3 URLs blocked');
  await page.keyboard.type('c');
  await shows(page, '1 of 3 URLs blocked');
  assert.deepEqual(await statuses(page), ['allowed', 'allowed', 'blocked']);
  assert.equal(String(await downloaded(page)), 'User-agent: *\nDisallow: /abc');
});

// Files as people save them, files past the limits, and a trap: none may cost the user any work.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browser.js';
import { reload } from '../support/page-tasks.js';
import {
  downloaded,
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

test('a download changes only the edited line, also after a reload', async (t) => {
  const page = await open(t);
  for (const [mark, text, encoding] of [
    ['# mixed', '# mixed\rUser-agent: *\r\nDisallow: /  \n'],
    ['# Notepad', '\ufeff# Notepad\r\nUser-agent: *\r\nDisallow: /\r\n'],
    ['# ANSI', '# ANSI\r\nUser-agent: *\r\nDisallow: /\r\nDisallow: /café\r\n', 'latin1'],
    ['# Unicode', '\ufeff# Unicode\r\nUser-agent: *\r\nDisallow: /\r\n', 'utf16le'],
  ]) {
    await openFile(page, 'file', Buffer.from(text, encoding));
    await shows(page, mark);
    assert.deepEqual(await downloaded(page), Buffer.from(text, encoding));
    for (const key of ['ControlOrMeta+Home', 'End', '!']) await editorOf(page).press(key);
    await reload(page);
    assert.deepEqual(await downloaded(page), Buffer.from(text.replace(mark, `${mark}!`), encoding));
  }
  await press(page, 'Convert it to UTF-8');
  await reload(page);
  assert.equal(String(await downloaded(page)), '# Unicode!\r\nUser-agent: *\r\nDisallow: /\r\n');
});

test('a download says when letters that were not UTF-8 could not be kept', async (t) => {
  const page = await open(t);
  await openFile(page, 'file', Buffer.from('User-agent: *\nDisallow: /é/ü', 'latin1'));
  await shows(page, '0 of 24');
  for (const key of ['ControlOrMeta+End', 'Backspace']) await editorOf(page).press(key);
  await downloaded(page);
  await shows(page, 'in place of letters that were not UTF-8');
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
  await shows(page, /Could not read the pasted text.*more than 5,000,000 URLs/);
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

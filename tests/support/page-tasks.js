// The page's main tasks, as tests that run in any browser. They use only what Playwright and Puppeteer share.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { typeAsPerson } from './keys.js';

export const [FILE, LIST] = ['#file-editor .cm-content', '#url-editor .cm-content'];
export const siteFile = (site) =>
  `User-agent: *\nDisallow: /${site}/\nSitemap: https://${site}.test/sitemap.xml\n`;

export async function chord(page, key) {
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/** The text of an editor that is short enough to be drawn whole. */
export const textIn = (page, editor = FILE) =>
  page.$$eval(`${editor} .cm-line`, (lines) =>
    lines.map((line) => (line.querySelector('.cm-placeholder') ? '' : line.textContent)).join('\n'),
  );

export const started = (page) => page.waitForSelector('body:not([aria-busy])');

export async function reload(page) {
  await page.reload();
  await started(page);
}

export async function pasteOver(page, text, editor = FILE) {
  await page.focus(editor);
  await chord(page, 'a');
  await pasteHere(page, text);
}

export const pasteHere = (page, text) =>
  page.evaluate((text) => {
    const event = new ClipboardEvent('paste', { bubbles: true, cancelable: true });
    // Firefox empties the data that a made-up event is constructed with.
    Object.defineProperty(event, 'clipboardData', { value: { getData: () => text } });
    document.activeElement.dispatchEvent(event);
  }, text);

export const dropFile = (page, name, bytes) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector('#file-card').dispatchEvent(event);
    },
    [name, [...Buffer.from(bytes)]],
  );

/** Waits for a text to show in the first element that fits a selector. */
export const until = (page, selector, text) =>
  page.evaluate(
    async ([selector, text]) => {
      const shown = () => document.querySelector(selector)?.textContent ?? '';
      for (const end = Date.now() + 15_000; !shown().includes(text);) {
        if (Date.now() > end) throw new Error(`${selector} shows "${shown()}", without "${text}"`);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    },
    [selector, text],
  );

export async function draftNames(page) {
  await page.click('[popovertarget=drafts]');
  await page.waitForSelector('#drafts li');
  const names = await page.$$eval('#drafts .item b', (items) => items.map((item) => item.textContent));
  await page.keyboard.press('Escape');
  return names;
}

export const draftName = (page) => page.$eval('#draft-name', (input) => input.value);

async function wipe(page, editor = FILE) {
  await page.focus(editor);
  await chord(page, 'a');
  await page.keyboard.press('Delete');
}

/** `openTabs(t)` gives a function that opens the page in another tab of one new profile. */
export function testMainTasks(browser, openTabs) {
  test(`${browser}: a file typed with pauses is exactly what was typed`, async (t) => {
    const page = await (await openTabs(t))();
    const text =
      'User-agent: Google\nDisallow:\n\nUser-agent: *\nDisallow: /\nAllow: /blog/\nAllow: /help/\n';
    await wipe(page);
    await typeAsPerson(page, text);
    assert.equal(await textIn(page), text);
    await until(page, '#totals', '19 of 24 URLs blocked');
  });

  test(`${browser}: undo never reaches into the previous file`, async (t) => {
    const page = await (await openTabs(t))();
    await dropFile(page, 'robots.txt', siteFile('a'));
    await until(page, FILE, '/a/');
    await wipe(page);
    await chord(page, 'z');
    assert.deepEqual([await textIn(page), await draftNames(page)], [siteFile('a'), ['a.test']]);
    await wipe(page);
    await dropFile(page, 'robots.txt', siteFile('b'));
    await until(page, FILE, '/b/');
    await page.focus(FILE);
    for (let i = 0; i < 3; i++) await chord(page, 'z');
    assert.deepEqual([await textIn(page), await draftNames(page)], [siteFile('b'), ['b.test', 'a.test']]);
  });

  test(`${browser}: each tab keeps its own draft across a reload`, async (t) => {
    const openTab = await openTabs(t);
    const first = await openTab();
    await pasteOver(first, siteFile('a'));
    await reload(first);
    const second = await openTab();
    assert.equal(await textIn(second), siteFile('a'));
    await pasteOver(second, siteFile('b'));
    for (const [page, site] of [
      [second, 'b'],
      [first, 'a'],
    ]) {
      await page.bringToFront();
      await reload(page);
      assert.deepEqual([await textIn(page), await draftName(page)], [siteFile(site), `${site}.test`]);
    }
    assert.deepEqual(await draftNames(first), ['b.test', 'a.test']);
  });

  test(`${browser}: a search for an operator tests its crawler`, async (t) => {
    const page = await (await openTabs(t))();
    await page.click('#agent');
    await typeAsPerson(page, 'openai\n');
    assert.equal(await page.$eval('#agent', (input) => input.value), 'GPTBot');
    await until(page, '#totals', '24 of 24 URLs blocked');
  });
}

// Reads the extension's popup in any browser.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { site } from './extension-site.js';

/** Waits until `read` gives something truthy, and returns it. */
export async function until(read, failure) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
    const value = await read();
    if (value) return value;
  }
  assert.fail(failure);
}

/**
 * `popup` is a browser's driver. It has `open()`, which presses the toolbar button, `evaluate(fn, arg)`,
 * `click(buttonName)` and `choose(crawlerName)`. `page` is the tab, from Playwright or Puppeteer.
 */
export function popupReader(page, popup) {
  const texts = (selector) =>
    popup.evaluate((css) => Array.from(document.querySelectorAll(css), (node) => node.textContent), selector);
  const text = async (selector) => (await texts(selector))[0];
  const visibleTexts = (selector) =>
    popup.evaluate(
      (css) =>
        [...document.querySelectorAll(css)]
          .filter((node) => node.checkVisibility())
          .map((node) => node.textContent),
      selector,
    );
  const row = (name) =>
    popup.evaluate(
      (crawler) =>
        [...document.querySelectorAll('td')]
          .filter((cell) => cell.parentElement.querySelector('th').textContent === crawler)
          .map((cell) => cell.textContent),
      name,
    );
  const shows = (selector, wanted) =>
    until(
      async () => (await visibleTexts(selector)).includes(wanted),
      `${selector} never showed "${wanted}".`,
    );

  async function pressButton() {
    await popup.open();
    await until(async () => (await text('h1'))?.startsWith('Checking') === false, 'The check never ended.');
  }

  async function check(url) {
    await page.goto(new URL(url, site.origin).href);
    await pressButton();
  }

  return { texts, text, visibleTexts, row, shows, pressButton, check };
}

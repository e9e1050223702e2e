import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from '../support/browser.js';
import { typeAsPerson } from '../support/keys.js';
import { editorOf, listOf, pageOpener, paste, press, servePage, shows } from '../support/page.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);

test('a search becomes the crawler only through a choice', async (t) => {
  const page = await open(t);
  const field = page.getByRole('combobox', { name: 'Crawler' });
  async function search(text, ...keys) {
    await field.click();
    await typeAsPerson(page, text);
    for (const key of keys) await page.keyboard.press(key);
    return field.inputValue();
  }
  assert.equal(await search('openai\n'), 'GPTBot');
  assert.equal(await search('claude', 'Tab'), 'ClaudeBot');
  assert.equal(await search('perplexity\n'), 'PerplexityBot');
  assert.equal(await search('bing', 'Escape'), 'PerplexityBot');
  assert.equal(await search('zzq\n', 'Tab'), 'PerplexityBot');
  assert.equal(await search('zzq', 'ArrowDown', 'Enter'), 'zzq');
  await shows(page, 'Not a known crawler');
});

test('on a phone, the link to a long line shows its start', async (t) => {
  const page = await open(t, { viewport: { width: 375, height: 667 } });
  await paste(editorOf(page), `User-agent: *\nDisallow: /a # ${'long '.repeat(200)}`);
  await paste(listOf(page), '/a');
  await page.getByRole('listbox', { name: 'Verdicts' }).getByRole('option').first().click();
  await press(page, 'Line 2');
  await page.waitForFunction(() => {
    const { left, top, bottom } = document.querySelector('.deciding-line').getBoundingClientRect();
    return left >= 0 && top >= 0 && bottom <= innerHeight;
  });
});

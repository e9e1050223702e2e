import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from '../support/browser.js';
import { LIST, pasteOver, until } from '../support/page-tasks.js';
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
  assert.equal(await search('Googlebot Smartphone\n'), 'Googlebot');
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

test('an explanation quotes the file as written, and says why', async (t) => {
  const page = await open(t);
  const choose = async (agent) => {
    await page.getByRole('combobox', { name: 'Crawler' }).fill(agent);
    await page.keyboard.press('Enter');
  };
  await pasteOver(page, 'User-agent: Yandex\nDisallow:\n\nUser-agent: *\ndisallow:/\nAllow: /d/index.html\n');
  await pasteOver(page, '/d/', LIST);
  await shows(page, '0 of 1 URL');
  await page.locator('#list [data-status]').click();
  await until(page, '#details', 'Google takes an Allow for an index page');
  await until(page, '#details', 'Line 5disallow:/also matches');
  await choose('yandexbot');
  await until(page, '#details', 'Line 2Disallow:decidesThis crawler reads an empty Disallow');
  await choose('bytespider');
  await until(page, '#details', 'Bytespider ignores robots.txt');
  await choose('Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0');
  await until(page, '#agent-hint', 'A browser, not a crawler');
  await until(page, '#details', 'browsers do not read robots.txt');
  await choose('Mozilla/5.0 (compatible; +http://example.com/about)');
  await until(page, '#agent-hint', 'No crawler’s name');
  await choose('User-Agent: GPTBot');
  await until(page, '#agent-hint', 'Read as GPTBot');
});

test('a purpose is not taken for an unknown crawler', async (t) => {
  const page = await open(t);
  await page.getByRole('combobox', { name: 'Crawler' }).click();
  await typeAsPerson(page, '@ai\n');
  await page.getByText('Not applied. The agent "@ai" is not one crawler').waitFor();
});

test('a file that blocks everything is not said to let an AI crawler read', async (t) => {
  const page = await open(t);
  await pasteOver(page, 'User-agent: *\nDisallow: /\n');
  await page.getByRole('tab', { name: 'Crawlers' }).click();
  await shows(page, 'All known AI crawlers are blocked.');
  await pasteOver(page, 'User-agent: *\nDisallow: /\n\nUser-agent: GPTBot\nAllow: /\n');
  await shows(page, /^1 of \d+ AI crawlers may read the whole site/);
});

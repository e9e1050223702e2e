import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { parse } from 'robotlens';
import { assertAccessible } from '../support/accessibility.js';
import { launch } from '../support/browser.js';
import { corpusFile, needsData, rowsByFile } from '../support/data.js';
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
import { retype } from '../support/typing.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);
const rowOf = (page, text) => page.locator('[data-status]:visible', { hasText: text });
const crawlerOf = (page) => page.getByRole('combobox', { name: 'Crawler' });

test('typing a rule blocks URLs, and "changed" follows the crawler and the list', async (t) => {
  const page = await open(t);
  const row = rowOf(page, '/blog/choosing');
  assert.equal(await row.getAttribute('data-status'), 'allowed');
  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('Disallow: /blog/');
  await shows(page, 'Changed 3');
  assert.equal(await row.getAttribute('data-status'), 'blocked');
  assert.match(await row.textContent(), /was allowed.*line 15/);
  assert.equal(await row.getAttribute('data-at-cursor'), '');
  await press(page, 'Changed');
  assert.deepEqual(await statuses(page), ['blocked', 'blocked', 'blocked']);
  await retype(listOf(page), '/blog/a\n\n  /cart \n/open');
  await shows(page, 'Changed 1');
  await crawlerOf(page).fill('Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)');
  await shows(page, 'Read as GPTBot');
  await shows(page, '3 of 3 URLs blocked');
  await shows(page, 'Changed 0');
});

test('a chosen URL is explained', async (t) => {
  const page = await open(t);
  await rowOf(page, '/account/login').click();
  const details = page.getByRole('region', { name: 'Explanation' });
  assert.deepEqual(await details.locator('mark').allTextContents(), ['/account/login']);
  assert.deepEqual(await details.locator('s').allTextContents(), ['Disallow: /account/']);
  assert.match(await page.locator('.deciding-line').textContent(), /^Allow: \/account\/login/);
  const verdicts = await details.locator('.crawlers li').allTextContents();
  assert.ok(verdicts.includes('Googlebot allowed') && verdicts.includes('GPTBot blocked'), String(verdicts));
});

test('search, folders and crawlers work by keyboard', async (t) => {
  const page = await open(t);
  await page.getByRole('searchbox').fill('CHECKOUT');
  assert.deepEqual(await statuses(page), ['blocked', 'blocked']);
  await page.getByRole('tab', { name: 'List' }).press('ArrowRight');
  const folder = page.getByRole('treeitem', { name: /^account\// });
  assert.match(await folder.textContent(), /2 of 3 blocked/);
  await press(page, 'Most URLs');
  for (const key of ['Home', 'ArrowDown', 'ArrowRight']) await page.getByRole('tree').press(key);
  await page.getByRole('treeitem', { name: /^boots\// }).waitFor();
  await crawlerOf(page).fill('claudebot');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  assert.equal(await crawlerOf(page).inputValue(), 'ClaudeBot');
  await shows(page, '3 of 3 blocked');
});

test('a tooltip may reach past its card', async (t) => {
  const page = await open(t);
  await retype(editorOf(page), 'User-agent: ');
  await page.keyboard.type('Go');
  await page.waitForFunction(() => {
    const box = document.querySelector('.cm-tooltip-autocomplete')?.getBoundingClientRect();
    const edge = document.querySelector('#file-card').getBoundingClientRect().right;
    return (
      box?.right > edge + 10 && document.elementFromPoint(box.right - 5, box.top + 10)?.closest('.cm-tooltip')
    );
  });
});

test('no control is cut off, at any width', async (t) => {
  const page = await open(t);
  const cutOff = () =>
    page.evaluate(() =>
      [...document.querySelectorAll(':is(.card, .cm-tooltip) :is(button, input)')]
        .filter(
          (control) =>
            control.getBoundingClientRect().right >
            control.closest('.card, .cm-tooltip').getBoundingClientRect().right,
        )
        .map((control) => control.outerHTML),
    );
  for (const width of [1280, 1024, 900, 861, 860, 521, 520, 360, 320]) {
    await page.setViewportSize({ width, height: 800 });
    assert.deepEqual(await cutOff(), [], `at ${width} px`);
  }
  await page.locator('.cm-lintRange-warning').hover();
  await page.locator('.cm-diagnosticAction').first().waitFor();
  assert.deepEqual(await cutOff(), []);
});

test('markup stays text, and odd URLs are set aside', async (t) => {
  const page = await open(t);
  const markup = '<img/src=x/onerror=alert(1)>';
  await retype(editorOf(page), `User-agent: *\nDisallow: /${markup}`);
  await retype(listOf(page), `/${markup}\nhttp://\nhttps://other.example/\nhttps://example.com/`);
  await page.getByRole('textbox', { name: 'Site' }).fill('https://example.com');
  await shows(page, 'Not tested 2');
  assert.deepEqual(await statuses(page), ['blocked', 'invalid', 'other-origin', 'allowed']);
  await rowOf(page, markup).click();
  assert.equal(await page.locator('mark').textContent(), `/${markup}`);
  assert.equal(await page.locator('main img[src*=x]').count(), 0);
  await page.getByRole('textbox', { name: 'Site' }).fill('');
  await shows(page, 'Not tested 1');
});

test('a million URLs load with progress, and the last is within reach', async (t) => {
  const page = await open(t);
  const urls = Array.from({ length: 1e6 }, (_, i) => `https://shop.example/${i % 4 ? 'page' : 'cart'}/${i}`);
  await openFile(page, 'list', urls.join('\n'));
  await page.getByRole('progressbar').waitFor();
  await shows(page, '250,000 of 1,000,000 URLs blocked', 120_000);
  const list = page.getByRole('listbox', { name: 'Verdicts' });
  await list.press('End');
  const [row, box] = [await rowOf(page, '/page/999999').boundingBox(), await list.boundingBox()];
  assert.ok(Math.abs(row.y + row.height - box.y - box.height) < 5);
  assert.ok((await page.locator('[data-status]').count()) < 50);
  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('Disallow: /p');
  await shows(page, '1,000,000 of 1,000,000 URLs blocked');
  await page.reload();
  await shows(page, '1,000,000 of 1,000,000 URLs blocked', 120_000);
});

for (const [name, options] of Object.entries({
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'phone width': { viewport: { width: 360, height: 740 } },
})) {
  test(`axe finds no violation in ${name}`, async (t) => {
    const page = await open(t, options);
    // The sample's warning comes after a pause.
    await page.locator('.cm-lintRange-warning').waitFor();
    await assertAccessible(page);
    await page.getByRole('tab', { name: 'Folders' }).click();
    await crawlerOf(page).click();
    await assertAccessible(page);
    await page.keyboard.press('Escape');
    await editorOf(page).press('ControlOrMeta+End');
    await page.keyboard.insertText('Disalow: /a\nNoindex: /b\nDisallow: /c\nDisallow: /c\n');
    await press(page, /1 error/);
    await page.getByRole('tab', { name: 'What changed' }).click();
    await page.locator('[data-outcome=changed]').waitFor();
    await assertAccessible(page);
    await press(page, 'Generate');
    await page.getByLabel('Sitemaps').fill('nowhere');
    await assertAccessible(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

test('a real file and its real links', needsData, async (t) => {
  const name = '2019/www.johnlewis.com.txt';
  const [text, urls] = [String(corpusFile(name)), rowsByFile('real-urls.tsv').get(name).flat()];
  const page = await open(t);
  await paste(editorOf(page), text);
  await paste(listOf(page), urls.join('\r\n'));
  const shown = await statuses(page);
  assert.deepEqual(
    shown,
    urls.map((url) => (parse(text).isAllowed(url, 'Googlebot') ? 'allowed' : 'blocked')),
  );
  assert.ok(shown.includes('blocked'));
  await shows(page, 'Changed 0');
});

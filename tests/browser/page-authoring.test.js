import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { parse } from 'robotlens';
import { launch } from '../support/browser.js';
import { editorOf, openFile, pageOpener, press, servePage, shows } from '../support/page.js';
import { retype } from '../support/typing.js';

const [server, browser] = await Promise.all([servePage(), launch()]);
after(() => Promise.all([browser.close(), server.close()]));
const open = pageOpener(browser, server);
const textOf = async (page) => (await editorOf(page).locator('.cm-line').allTextContents()).join('\n');
const problem = (page, code) => page.locator(`[data-code=${code}]`).first();
const outcome = (page, name) => page.locator(`[data-outcome=${name}]`).waitFor();
const PROBLEMS = /\d (error|warning|note)/;

test('a problem is revealed and fixed by keyboard, and the fix is undone', async (t) => {
  const page = await open(t);
  await press(page, 'Samples');
  await press(page, 'Common mistakes');
  await press(page, PROBLEMS);
  for (const code of ['fused-groups', 'prefix-overreach', 'invalid-sitemap'])
    await problem(page, code).waitFor();
  const before = await textOf(page);
  const buttons = problem(page, 'misspelled-directive').getByRole('button');
  assert.match(await buttons.first().textContent(), /^error, line 2/);
  await buttons.first().press('Enter');
  assert.equal(await page.evaluate(() => String(getSelection())), 'Disalow');
  await buttons.filter({ hasText: 'blocks URLs such as "/drafts/" for' }).press('Enter');
  assert.equal(await textOf(page), before.replace('Disalow', 'Disallow'));
  await page.keyboard.press('ControlOrMeta+z');
  assert.equal(await textOf(page), before);
});

test('safe fixes and Format are proved equivalent, and an edit gets examples', async (t) => {
  const page = await open(t);
  await openFile(page, 'file', 'user-agent:a\nuser-agent:b\nuser-agent:*\ndisallow:/x/\ndisallow:/x/\n');
  await shows(page, '0 of 24');
  await press(page, 'Fix all that are safe');
  await page.locator('.cm-robots-account', { hasText: 'Removed 1 repeated rule.' }).waitFor();
  await press(page, 'Format');
  assert.equal(await textOf(page), 'User-agent: a\nUser-agent: b\nUser-agent: *\nDisallow: /x/\n');
  await page.getByRole('tab', { name: 'What changed' }).click();
  await outcome(page, 'equivalent');
  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('Disallow: /blog/');
  await outcome(page, 'changed');
  await shows(page, '3 URLs in your list flip for Googlebot');
  const examples = await page.locator('#examples li').allTextContents();
  assert.equal(examples.length, 1);
  assert.match(examples[0], /Now blocked\/blog\/.*a, b.*no rule matches.*Disallow: \/blog\/line 5/);
});

test('a change that is not a rule is shown', async (t) => {
  const page = await open(t);
  await openFile(page, 'file', 'User-agent: *\nDisallow: /x/\nCrawl-delay: 5');
  await shows(page, '0 of 24');
  await page.getByRole('tab', { name: 'What changed' }).click();
  await outcome(page, 'equivalent');
  await editorOf(page).press('ControlOrMeta+End');
  await page.keyboard.type('0');
  await outcome(page, 'directives');
  assert.deepEqual(await page.locator('#examples li').allTextContents(), [
    'crawl-delayForevery crawler that follows the * groupBefore5 sAfter50 s',
  ]);
});

test('a long list of problems is drawn in parts', async (t) => {
  const page = await open(t);
  await retype(
    editorOf(page),
    `User-agent: *\n${Array.from({ length: 70 }, (_, i) => `Disallow /${i}/`).join('\n')}`,
  );
  await press(page, '70 warnings');
  assert.equal(await page.locator('[data-code]').count(), 50);
  await press(page, 'Show more');
  assert.equal(await page.locator('[data-code]').count(), 70);
});

test('an opened file’s encoding is reported until another file is shown', async (t) => {
  const page = await open(t);
  for (const [encoding, bom] of [
    ['utf16le', '\ufeff'],
    ['latin1', ''],
  ]) {
    await openFile(
      page,
      'file',
      Buffer.from(`${bom}User-agent: *\nDisallow: /é`, encoding),
      `${encoding}.txt`,
    );
    await page.getByRole('alert').getByText(`${encoding}.txt`).waitFor();
  }
  await openFile(page, 'file', 'User-agent: *\nDisallow: /');
  await shows(page, '24 of 24');
  assert.equal(await page.locator('#encoding').textContent(), '');
});

test('the generator marks each wrong field, and keeps the draft', async (t) => {
  const page = await open(t);
  const before = await textOf(page);
  await press(page, 'Generate');
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await field('Folders').fill('/blog\n\n /help ');
  await page.getByRole('checkbox', { name: 'AI training' }).check();
  await field('Sitemaps').fill('nowhere');
  await field('Crawl delay in seconds').fill('soon');
  assert.equal(await page.locator('#policy [aria-invalid]').count(), 2);
  assert.deepEqual((await page.locator('#policy .error').allTextContents()).filter(Boolean), [
    '"nowhere" is not a sitemap\'s full URL. Write one like "https://example.com/sitemap.xml".',
    '"soon" is not a delay. Write seconds, such as 5 or 0.5.',
  ]);
  assert.match(
    await page.locator('#policy-error').textContent(),
    /^No file yet. Crawl delay in seconds: "soon"/,
  );
  assert.ok(await page.getByRole('button', { name: 'Use this file' }).isDisabled());
  for (const name of ['Sitemaps', 'Crawl delay in seconds']) await field(name).fill('');
  const robots = parse(await page.locator('#preview').textContent());
  assert.deepEqual(
    [
      robots.isAllowed('/help/a', 'Googlebot'),
      robots.isAllowed('/', 'Googlebot'),
      robots.isAllowed('/', 'GPTBot'),
    ],
    [false, true, false],
  );
  await press(page, 'Use this file');
  await shows(page, '5 of 24');
  await press(page, 'Go back to it');
  await shows(page, '9 of 24');
  assert.equal(await textOf(page), before);
});

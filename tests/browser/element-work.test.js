// The element keeps the user's work as it was given, and says nothing false about it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/accessibility.js';
import { STANDALONE, attributes, eventually, openPage } from '../support/editor-page.js';
import { typeAsPerson } from '../support/keys.js';
import { retype } from '../support/typing.js';

const TEXT = 'User-agent: *\nDisallow: /*.pdf$\n';
const FORM = `<script src="${STANDALONE}"></script>
<form id="form"><robots-editor id="editor" name="robots" urls="/a">${TEXT}</robots-editor></form>`;
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

const file = (page) => page.getByRole('textbox', { name: 'robots.txt', exact: true });
const list = (page) => page.getByRole('textbox', { name: 'URLs' });
const sent = (page) => page.evaluate(() => new FormData(form).get('robots'));
const urls = (page) => page.evaluate(() => editor.urls);
const statuses = (page) => () => attributes(page, 'data-status');

const OPENINGS = {
  'a new value': (text) => (editor.value = text),
  'a reset': () => form.reset(),
  'a restore': (text) => editor.formStateRestoreCallback(text),
};
for (const [name, open] of Object.entries(OPENINGS))
  test(`Undo does not reach past ${name}`, async () => {
    const page = await openPage(FORM);
    await page.evaluate(() => (editor.value = 'Disallow: /'));
    await retype(file(page), '');
    await page.evaluate(open, TEXT);
    await file(page).press('ControlOrMeta+z');
    assert.equal(await sent(page), TEXT);
  });

test('by touch, each editor undoes and redoes its own document', async () => {
  const page = await openPage(FORM, PHONE);
  const button = (of, name) => page.getByRole('group', { name: of }).getByRole('button', { name });
  await file(page).press('Control+End');
  await typeAsPerson(page, '#');
  await retype(list(page), '');
  await button('robots.txt', 'Undo').tap();
  assert.deepEqual([await sent(page), await urls(page)], [TEXT, []]);
  await button('robots.txt', 'Redo').tap();
  await button('URLs', 'Undo').tap();
  assert.deepEqual([await sent(page), await urls(page)], [`${TEXT}#`, ['/a']]);
  await retype(list(page), '');
  await page.evaluate(() => (editor.urls = ['/b']));
  assert.ok(await button('URLs', 'Undo').isDisabled());
  await list(page).press('ControlOrMeta+z');
  assert.deepEqual(await urls(page), ['/b']);
});

test('untouched lines keep their ends, and the file its byte order mark', async () => {
  const page = await openPage(FORM);
  const text = '\ufeffUser-agent: *\r\nDisallow: /a\nDisallow: /b\rDisallow: /c\r\n';
  await page.evaluate((given) => (editor.value = given), text);
  assert.equal(await sent(page), text);
  await file(page).press('Control+Home');
  await typeAsPerson(page, '# top\n');
  const edited = text.replace('User', '# top\r\nUser');
  assert.equal(await sent(page), edited);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Delete');
  assert.equal(await sent(page), edited.replace('Disallow: /a\n', ''));
  await page.keyboard.press('ControlOrMeta+z');
  assert.equal(await sent(page), edited);
});

test('rows, quotes, comments and headings get no wrong verdict', async () => {
  const page = await openPage(FORM);
  await page.evaluate(() => {
    editor.origin = 'https://a.example';
    editor.urls = ['URL', '# note', '"/doc.pdf"', '/doc.pdf\t200', 'https://b.example/', '/a'];
  });
  await eventually(statuses(page), ['blocked', 'invalid', 'other-origin', 'allowed']);
  assert.equal(
    await page.getByRole('status').textContent(),
    '1 blocked, 1 allowed, 1 invalid, 1 other origin',
  );
  await page.evaluate(() => (editor.value = `${'#'.repeat(1023)}\n`.repeat(16_400)));
  await eventually(() => page.getByRole('status').textContent(), 'Not tested');
});

test('a pasted table gives the URLs that opening it would, or none if its column is in doubt', async () => {
  const page = await openPage(FORM, { permissions: ['clipboard-read', 'clipboard-write'] });
  const pastes = [
    ['https://a.example/doc.pdf\t200', ['https://a.example/doc.pdf']],
    ['Address,Status\r\n/a.pdf,200\r\n/b.pdf,404\r\n', ['/a.pdf', '/b.pdf']],
    ['From,To\n/a.pdf,/b\n/c.pdf,/d', []],
  ];
  for (const [text, expected] of pastes) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await list(page).press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+v');
    await eventually(() => urls(page), expected);
    await eventually(
      statuses(page),
      expected.map(() => 'blocked'),
    );
  }
  assert.match(await list(page).textContent(), /Not tested.*column.*\/c\.pdf,\/d/);
});

test('a search word is never taken as the crawler', async () => {
  const page = await openPage(FORM);
  const field = page.getByRole('combobox', { name: 'Crawler' });
  const agent = () => page.evaluate(() => editor.agent);
  async function search(text, ...keys) {
    await field.click();
    await typeAsPerson(page, text);
    for (const key of keys) await page.keyboard.press(key);
  }
  await page.evaluate(() => (editor.value = 'User-agent: GPTBot\nUser-agent: ClaudeBot\nDisallow: /'));
  await search('openai');
  assert.equal(await agent(), '*');
  await assertAccessible(page);
  await page.keyboard.press('Enter');
  await eventually(statuses(page), ['blocked']);
  assert.equal(await agent(), 'GPTBot');
  await search('claude', 'Tab');
  assert.equal(await agent(), 'ClaudeBot');
  await search('bingbot', 'Escape');
  assert.deepEqual([await agent(), await field.inputValue()], ['ClaudeBot', 'ClaudeBot']);
  await search('@ai');
  assert.ok(await page.getByRole('option', { name: '@ai is not one crawler' }).isVisible());
  await page.keyboard.press('Enter');
  assert.deepEqual([await agent(), await field.inputValue()], ['ClaudeBot', 'ClaudeBot']);
  await search('Zzqx', 'Enter');
  assert.equal(await agent(), 'ClaudeBot');
  await page.getByRole('option', { name: 'unknown crawler' }).click();
  assert.equal(await agent(), 'Zzqx');
  assert.ok(await page.getByText('Unknown crawler', { exact: true }).isVisible());
  await search('Googlebot Smartphone');
  assert.ok(await page.getByRole('option', { name: 'Read as Googlebot' }).isVisible());
  assert.equal(await agent(), 'Googlebot Smartphone');
});

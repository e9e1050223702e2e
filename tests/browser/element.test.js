import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overview } from 'robotlens/tools';
import { assertAccessible } from '../support/accessibility.js';
import { STANDALONE, attributes, eventually, openPage } from '../support/editor-page.js';
import { typeAsPerson } from '../support/keys.js';
import { retype } from '../support/typing.js';

const TEXT = 'User-agent: *\nDisallow: /a\n';
const SCRIPT = `<script src="${STANDALONE}"></script>`;
const FORM = `${SCRIPT}<form id="form"><label for="editor">Rules</label><fieldset id="fields">
<robots-editor id="editor" name="robots" urls="/a /b" required>\n${TEXT}</robots-editor></fieldset></form>`;

const textbox = (page) => page.getByRole('textbox', { name: 'robots.txt', exact: true });
const statuses = (page) => () => attributes(page, 'data-status');
const sent = (page) => page.evaluate(() => new FormData(form).get('robots'));

test('a form sends, validates, resets and disables it', async () => {
  const page = await openPage(FORM);
  assert.equal(await sent(page), TEXT);
  await page.getByText('Rules').click();
  await page.keyboard.type('#');
  assert.equal(await sent(page), `#${TEXT}`);
  await retype(textbox(page), '');
  assert.deepEqual(await page.evaluate(() => [form.checkValidity(), editor.validity.valueMissing]), [
    false,
    true,
  ]);
  await page.evaluate(() => (form.reset(), (editor.readOnly = true)));
  await textbox(page).press('x');
  assert.equal(await sent(page), TEXT);
  await page.evaluate(() => (fields.disabled = true));
  assert.equal(await sent(page), null);
  assert.equal(await textbox(page).getAttribute('contenteditable'), 'false');
});

test('only edits to the file fire events, and a controlled value keeps the cursor', async () => {
  const page = await openPage(FORM);
  await page.evaluate(() => {
    window.events = [];
    for (const name of ['input', 'change']) document.addEventListener(name, ({ type }) => events.push(type));
    editor.addEventListener('input', () => (editor.value = editor.value.toLowerCase()));
    editor.value = 'user-agent: *\r\n\r\ndisallow: /b';
  });
  await textbox(page).press('ArrowDown');
  await page.keyboard.type('#Ab');
  await retype(page.getByRole('textbox', { name: 'URLs' }), '/b');
  await page.getByLabel('Crawler').fill('GPTBot');
  await eventually(statuses(page), ['blocked']);
  assert.deepEqual(await page.evaluate(() => [events, editor.value, editor.urls, editor.agent]), [
    ['input', 'input', 'input', 'change'],
    'user-agent: *\r\n#ab\r\ndisallow: /b',
    ['/b'],
    'GPTBot',
  ]);
});

test('properties set before the upgrade count, and survive a move', async () => {
  const page = await openPage(`<robots-editor id="editor" agent="bingbot"></robots-editor><script>
    editor.value = 'User-agent: GPTBot\\nDisallow: /a';
    editor.urls = ['/a', '/<img src=x onerror=y>', 'no url', 'https://other.example/'];
    editor.agent = 'GPTBot';
    editor.origin = 'https://example.com';
  </script>${SCRIPT}${SCRIPT}`);
  await eventually(statuses(page), ['blocked', 'allowed', 'invalid', 'other-origin']);
  assert.equal(await page.locator('[data-status=allowed]').textContent(), '/<img src=x onerror=y>');
  await assert.rejects(
    page.evaluate(() => (editor.origin = 'no')),
    /origin "no"/,
  );
  await page.evaluate(() => (document.body.append(editor), editor.setAttribute('agent', 'bingbot')));
  await eventually(statuses(page), ['allowed', 'allowed', 'invalid', 'other-origin']);
});

test('the sentences follow the file, and never hold up an edit', async () => {
  const page = await openPage(FORM);
  const list = page.getByRole('list', { name: 'Who may read the site' });
  const shown = () => list.getByRole('listitem').allTextContents();
  const sentencesOf = (text) => overview(text).purposes.map(({ sentence }) => sentence);
  await eventually(shown, sentencesOf(TEXT));
  await list.evaluate((node) => {
    window.waiting = [];
    editor.addEventListener('input', () => queueMicrotask(() => waiting.push(node.ariaBusy)));
  });
  const typed = '\nUser-agent: GPTBot\nDisallow: /';
  await textbox(page).press('ControlOrMeta+End');
  await typeAsPerson(page, typed);
  await eventually(shown, sentencesOf(TEXT + typed));
  assert.match((await shown())[0], /^Blocks \d+ of \d+ AI training crawlers.*GPTBot/);
  assert.deepEqual(await page.evaluate(() => [...new Set(waiting)]), ['true']);
  await page.evaluate(() => (editor.value = ''));
  await eventually(shown, sentencesOf(''));
  await page.evaluate(() => (form.reset(), document.body.append(editor)));
  await eventually(shown, sentencesOf(TEXT));
});

test('50,000 URLs are all judged, and few are drawn', async () => {
  const page = await openPage(FORM);
  await page.evaluate(() => (editor.urls = Array.from({ length: 50_000 }, (_, i) => `/${'ab'[i % 2]}/${i}`)));
  await eventually(() => page.getByRole('status').textContent(), '25,000 blocked, 25,000 allowed');
  await textbox(page).press('Control+End');
  await page.keyboard.type('Disallow: /b/49999');
  await eventually(() => page.getByRole('status').textContent(), '25,001 blocked, 24,999 allowed');
  await page.getByRole('textbox', { name: 'URLs' }).press('Control+End');
  await page.locator('[data-status=blocked]', { hasText: '/b/49999' }).waitFor();
  assert.ok((await statuses(page)()).length < 500);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe-core finds no violation in ${colorScheme}, and variables change the colours`, async () => {
    const page = await openPage(
      `<style>:root { color-scheme: ${colorScheme}; background: Canvas }</style>${FORM}`,
    );
    await page.evaluate(
      () =>
        (editor.value += 'Allow: /*.css$ # why\nNonsense\nCrawl-delay: 2\nUser-agent: GPTBot\nDisallow: /'),
    );
    await eventually(statuses(page), ['blocked', 'allowed']);
    await assertAccessible(page);
    await page.evaluate(() => form.style.setProperty('--robots-allow', 'rgb(1, 2, 3)'));
    assert.equal(
      await page.locator('.cm-robots-allow').evaluate((token) => getComputedStyle(token).color),
      'rgb(1, 2, 3)',
    );
  });
}

test('its problems list fixes, and its buttons format, without sending the form', async () => {
  const page = await openPage(FORM);
  await page.evaluate(() => (editor.value = 'user-agent:*\nDisallow: /a /b\n'));
  await page.getByRole('button', { name: '1 warning' }).click();
  await assertAccessible(page);
  await page.getByRole('button', { name: 'blocks URLs such as' }).first().click();
  await page.getByRole('button', { name: 'Format' }).click();
  assert.equal(await sent(page), 'User-agent: *\nDisallow: /a\nDisallow: /b\n');
  await page.keyboard.press('Control+z');
  assert.equal(await sent(page), 'user-agent:*\nDisallow: /a\nDisallow: /b\n');
  await page.evaluate(() => (editor.readOnly = true));
  assert.equal(await page.getByRole('button', { name: 'Format' }).count(), 0);
});

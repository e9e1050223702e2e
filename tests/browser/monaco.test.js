import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, monacoTexts, openPage } from '../support/editor-page.js';

const HTML = `<div id="file" style="height: 300px"></div><script type="module">
  import * as monaco from 'monaco-editor';
  import { registerRobotsTxt } from 'robotlens/monaco';

  window.monaco = monaco;
  window.start = (text, options) => {
    window.model = monaco.editor.createModel(text, 'robots-txt');
    window.view = monaco.editor.create(document.querySelector('#file'), { model, wordBasedSuggestions: 'off' });
    window.lens = registerRobotsTxt(monaco, options);
    view.setPosition(model.getFullModelRange().getEndPosition());
    view.focus();
  };
</script>`;

async function open(text, options) {
  const page = await openPage(HTML);
  await page.evaluate((args) => start(...args), [text, options]);
  return page;
}
const texts = (page, selector) => () => monacoTexts(page, selector);
const value = (page) => () => page.evaluate(() => model.getValue());
const markers = (page) => () =>
  page.evaluate(() => monaco.editor.getModelMarkers({}).map(({ code }) => code));

test('typing and completing update colours and counts', async () => {
  const page = await open('\ufeff# 😀\r\nUser-agent: GPTBot\r\nAllow: /\r\nUser-agent: *\r\n', {
    urls: ['/shop/a', '/shop/b', '/c'],
  });
  await page.keyboard.type('Disallow: /sh');
  await page.locator('.suggest-widget .monaco-list-row').filter({ hasText: '/shop/' }).first().click();
  await eventually(texts(page, '.robots-count'), ['blocks 2 URLs']);
  assert.match(await value(page)(), /\r\nDisallow: \/shop\/$/);
  assert.deepEqual(await texts(page, '.robots-disallow')(), ['Disallow']);
  assert.deepEqual(await texts(page, '.robots-inactive.robots-agent')(), ['GPTBot']);
  await page.evaluate(() => lens.configure({ agent: 'GPTBot' }));
  await eventually(texts(page, '.robots-count'), ['allows 3 URLs']);
});

test('a marker has a quick fix, and hover shows markup as text', async () => {
  const page = await open('# 😀\r\nUser-agent: *\r\nAllow: /<img/onerror=x>*a*[b](c)\r\nDisallow /a');
  await eventually(async () => (await markers(page)()).includes('missing-colon'), true);
  await page.evaluate(() => {
    const { startLineNumber, startColumn } = monaco.editor
      .getModelMarkers({})
      .find(({ code }) => code === 'missing-colon');
    view.setPosition({ lineNumber: startLineNumber, column: startColumn });
  });
  await page.keyboard.press('Control+.');
  await page.locator('.action-widget .monaco-list-row.action').first().waitFor();
  await page.keyboard.press('Enter');
  await eventually(async () => (await value(page)()).split('\r\n').at(-1), 'Disallow: /a');
  await page.locator('.robots-allow').hover();
  await page.locator('.monaco-hover').filter({ hasText: '<img/onerror=x>' }).first().waitFor();
  assert.equal(await page.locator('.monaco-hover img').count(), 0);
});

test('the session follows every kind of change, even past the limit', async () => {
  const page = await open('User-agent: *\r\nDisallow: /a\r\n');
  const inStep = await page.evaluate(() => {
    const insert = (...edits) =>
      model.pushEditOperations(
        [],
        edits.map(([line, text]) => ({ range: new monaco.Range(line, 1, line, 1), text })),
        () => null,
      );
    return [
      () => insert([2, '# 😀\n']),
      () => insert([1, '#\n'], [3, '\ud83d\r']),
      () => model.undo(),
      () => model.setEOL(monaco.editor.EndOfLineSequence.LF),
      () => model.setValue('\ufeffUser-agent: a\r\n'),
      () => insert([2, 'Allow: /']),
    ].map((change) => (change(), lens.sessionOf(model).text === model.getValue()));
  });
  assert.deepEqual(inStep, Array(6).fill(true));
  await page.evaluate(() => model.setValue(`${'#'.repeat(1023)}\n`.repeat(16_400)));
  await eventually(markers(page), ['not-checked']);
  await page.evaluate(() =>
    model.applyEdits([{ range: model.getFullModelRange(), text: 'User-agent: *\nDisallow /a' }]),
  );
  await eventually(markers(page), ['missing-colon']);
  await page.evaluate(() => monaco.editor.setModelLanguage(model, 'plaintext'));
  await eventually(markers(page), []);
  await eventually(texts(page, '.robots-user-agent'), []);
  await page.evaluate(() => monaco.editor.setModelLanguage(model, 'robots-txt'));
  await eventually(markers(page), ['missing-colon']);
  await page.evaluate(() => lens.dispose());
  await eventually(texts(page, '.robots-user-agent'), []);
  assert.deepEqual(await markers(page)(), []);
});

test('a fix with line breaks, and formatting, keep the model’s line ends', async () => {
  const page = await open('# 😀\r\nuser-agent:*\r\nDisallow: /a /b');
  await eventually(markers(page), ['space-in-path']);
  await page.evaluate(() => {
    const [{ startLineNumber, startColumn }] = monaco.editor.getModelMarkers({});
    view.setPosition({ lineNumber: startLineNumber, column: startColumn });
  });
  await page.keyboard.press('Control+.');
  await page
    .locator('.action-widget .monaco-list-row.action', { hasText: 'blocks URLs such as' })
    .first()
    .waitFor();
  await page.keyboard.press('Enter');
  const rules = 'Disallow: /a\r\nDisallow: /b';
  await eventually(value(page), `# 😀\r\nuser-agent:*\r\n${rules}`);
  await page.evaluate(() => view.getAction('editor.action.formatDocument').run());
  await eventually(value(page), `# 😀\r\nUser-agent: *\r\n${rules}\r\n`);
});

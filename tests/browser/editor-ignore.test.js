// The quick fix that writes an ignore comment, in each editor.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDALONE, eventually, monacoTexts, openPage } from '../support/editor-page.js';
import { typeAsPerson } from '../support/keys.js';

const TEXT = 'User-agent: *\nDisallow /a\n';
const IGNORED = 'User-agent: *\nDisallow /a # robotlens-ignore missing-colon\n';
const TITLE = 'Ignore missing-colon on this line';

test('CodeMirror offers it last, and writes it where the line now is', async () => {
  const page = await openPage(
    `<script src="${STANDALONE}"></script><robots-editor id="editor" style="height: 30rem" value="${TEXT}"></robots-editor>`,
  );
  await page.getByRole('button', { name: '1 warning' }).click();
  await page.getByRole('textbox', { name: 'robots.txt', exact: true }).press('Control+Home');
  await typeAsPerson(page, '# moved\n');
  const actions = page.locator('.cm-robots-problem .cm-robots-action');
  await eventually(async () => (await actions.allTextContents()).indexOf(TITLE), 1);
  await actions.last().click();
  await page.getByRole('button', { name: 'No problems' }).waitFor();
  assert.equal(await page.evaluate(() => editor.value), `# moved\n${IGNORED}`);
});

test('Monaco offers it last, and its marker goes', async () => {
  const page = await openPage(`<div id="file" style="height: 300px"></div><script type="module">
    import * as monaco from 'monaco-editor';
    import { registerRobotsTxt } from 'robotlens/monaco';

    window.markers = () => monaco.editor.getModelMarkers({}).map(({ code }) => code);
    registerRobotsTxt(monaco);
    const value = ${JSON.stringify(TEXT)};
    window.view = monaco.editor.create(document.querySelector('#file'), { language: 'robots-txt', value });
    view.focus();
  </script>`);
  const markers = () => page.evaluate(() => window.markers());
  await eventually(markers, ['missing-colon']);
  await page.evaluate(() => view.setPosition({ lineNumber: 2, column: 9 }));
  await page.keyboard.press('Control+.');
  const titles = () => monacoTexts(page, '.action-widget .monaco-list-row.action .title');
  await eventually(async () => (await titles()).indexOf(TITLE), 1);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await eventually(() => page.evaluate(() => view.getValue()), IGNORED);
  await eventually(markers, []);
});

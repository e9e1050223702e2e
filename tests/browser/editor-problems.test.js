// The problems that the editors show while the user types, and how their fixes take a click.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDALONE, eventually, openPage } from '../support/editor-page.js';
import { THINKING, typeAsPerson } from '../support/keys.js';

/** Only a deep rule finds that the last line changes nothing. */
const DEAD_RULE = 'User-agent: *\nDisallow: /a\nDisallow: /a/b*c\n';
const NO_COLONS = 'User-agent: *\nDisallow /a\nDisallow /b\nDisallow /c\n';

const value = (page) => () => page.evaluate(() => editor.value);
const headlines = (page) => () => page.evaluate(() => seen);
const textbox = (page) => page.getByRole('textbox', { name: 'robots.txt', exact: true });

/** `seen` lists what the count of problems has said. */
const openElement = (text, options) =>
  openPage(
    `<script src="${STANDALONE}"></script><robots-editor id="editor" style="height: 30rem" value="${text}"></robots-editor><script>
      const toggle = editor.shadowRoot.querySelector('.cm-robots-toggle');
      window.seen = [toggle.textContent];
      new MutationObserver(() => seen.at(-1) === toggle.textContent || seen.push(toggle.textContent))
        .observe(toggle, { childList: true });
    </script>`,
    options,
  );

test('the count holds still while typing, and another file is not called clean before its check', async () => {
  const page = await openElement(DEAD_RULE);
  await eventually(headlines(page), ['Checking…', '1 note']);
  await textbox(page).press('Control+Home');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await typeAsPerson(page, '# one\n# two\n# three');
  assert.deepEqual(await headlines(page)(), ['Checking…', '1 note']);
  await page.evaluate(() => (editor.value = 'User-agent: *\nDisallow: /a\n'));
  await eventually(headlines(page), ['Checking…', '1 note', 'Checking…', 'No problems']);
});

test('the fix of a kept finding applies where its rule now is', async () => {
  const page = await openElement(DEAD_RULE);
  await page.getByRole('button', { name: '1 note' }).click();
  await textbox(page).press('Control+Home');
  await typeAsPerson(page, '# moved\n');
  await page
    .locator('.cm-robots-problem', { hasText: 'line 4' })
    .locator('.cm-robots-action')
    .first()
    .click();
  assert.equal(await value(page)(), '# moved\nUser-agent: *\nDisallow: /a\n');
});

test('Monaco keeps its deep markers while typing, and drops them with the file', async () => {
  const page = await openPage(`<div id="file" style="height: 300px"></div><script type="module">
    import * as monaco from 'monaco-editor';
    import { registerRobotsTxt } from 'robotlens/monaco';

    window.rounds = [];
    window.markers = () => monaco.editor.getModelMarkers({}).map((each) => [each.code, each.startLineNumber]);
    registerRobotsTxt(monaco, { onDiagnostics: (all) => rounds.push(all) });
    const value = ${JSON.stringify(`#\n${DEAD_RULE}`)};
    window.view = monaco.editor.create(document.querySelector('#file'), { language: 'robots-txt', value });
    view.setPosition({ lineNumber: 1, column: 2 });
    view.focus();
  </script>`);
  const markers = () => page.evaluate(() => window.markers());
  await eventually(markers, [['dead-rule', 4]]);
  await page.evaluate(() => (rounds.length = 0));
  await typeAsPerson(page, ' one\n# two\n# three');
  await eventually(markers, [['dead-rule', 6]]);
  const rounds = await page.evaluate(() => window.rounds);
  assert.deepEqual(new Set(rounds.map((all) => all.map(({ code }) => code).join())), new Set(['dead-rule']));
  assert.deepEqual(rounds[0][0].fixes, []);
  assert.deepEqual(await page.evaluate(() => (view.setValue('#\n'.repeat(9)), window.markers())), []);
});

const FIX_BUTTONS = {
  async 'the problems list'(page) {
    await page.getByRole('button', { name: /^3 / }).click();
    return page.locator('.cm-robots-problem .cm-robots-action');
  },
  async 'the lint panel'(page) {
    await textbox(page).press('ControlOrMeta+Shift+M');
    return page.locator('.cm-panel-lint .cm-diagnosticAction');
  },
  async 'a tooltip'(page) {
    await textbox(page).press('F8');
    return page.locator('.cm-tooltip-lint .cm-diagnosticAction');
  },
};
const PRESSES = {
  click: (page, x, y) => page.mouse.click(x, y, { delay: 120 }),
  tap: (page, x, y) => page.touchscreen.tap(x, y),
};

for (const [place, findButtons] of Object.entries(FIX_BUTTONS))
  for (const [name, press] of Object.entries(PRESSES))
    test(`a slow double ${name} on a fix in ${place} applies one fix`, async () => {
      // Enough problems that the list keeps its height, and the next fix comes under the pointer.
      const page = await openElement(NO_COLONS, { hasTouch: true });
      await page.getByRole('button', { name: /^3 / }).waitFor();
      const button = (await findButtons(page)).first();
      await button.click({ trial: true });
      const { x, y, width, height } = await button.boundingBox();
      await press(page, x + width / 2, y + height / 2);
      await page.waitForTimeout(THINKING);
      await press(page, x + width / 2, y + height / 2);
      await page.getByRole('button', { name: /^2 / }).waitFor();
      assert.equal(await value(page)(), NO_COLONS.replace('Disallow ', 'Disallow: '));
    });

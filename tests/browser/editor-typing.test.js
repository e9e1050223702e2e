// What is typed into each editor is what it then holds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDALONE, eventually, openPage } from '../support/editor-page.js';
import { THINKING, typeAsPerson } from '../support/keys.js';

const URLS = ['/products/a', '/products/b', '/blog/2024/a', '/blog/2024/b', '/help/faq/a'];
const EDITORS = {
  CodeMirror: `<script type="module">
    import { autocompletion } from '@codemirror/autocomplete';
    import { defaultKeymap } from '@codemirror/commands';
    import { EditorView, keymap } from '@codemirror/view';
    import { robotsTxt } from 'robotlens/codemirror';

    const extensions = [autocompletion(), keymap.of(defaultKeymap), robotsTxt({ urls: ${JSON.stringify(URLS)} })];
    const view = new EditorView({ extensions, parent: document.body });
    window.read = () => view.state.doc.toString();
    view.focus();
  </script>`,
  'the element': `<script src="${STANDALONE}"></script>
    <robots-editor id="editor" urls="${URLS.join(' ')}"></robots-editor>
    <script>window.read = () => editor.value; editor.focus()</script>`,
  Monaco: `<div id="file" style="height: 400px"></div><script type="module">
    import * as monaco from 'monaco-editor';
    import { registerRobotsTxt } from 'robotlens/monaco';

    registerRobotsTxt(monaco, { urls: ${JSON.stringify(URLS)} });
    const view = monaco.editor.create(document.querySelector('#file'), { language: 'robots-txt' });
    window.read = () => view.getValue();
    view.focus();
  </script>`,
};
const OPTION =
  '.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) li, .suggest-widget.visible .monaco-list-row';
const SELECTED = '.cm-tooltip-autocomplete [aria-selected], .suggest-widget.visible .focused';
const option = (page, hasText) => page.locator(OPTION, { hasText }).first();

for (const [name, html] of Object.entries(EDITORS)) {
  test(`in ${name}, Enter makes a new line until the user moves into the list`, async () => {
    const page = await openPage(html);
    const read = () => page.evaluate(() => window.read());
    const start = 'User-agent: Google\nDisallow: /';
    const rest = '\nDisallow:\nAllow: /blog/\nAllow: /help/\n# Disal\nDisallow: /p';
    await typeAsPerson(page, start);
    await option(page, '/products/').waitFor();
    await typeAsPerson(page, rest);
    assert.equal(await read(), start + rest);

    await option(page, '/products/').waitFor();
    await page.waitForTimeout(THINKING);
    await page.keyboard.press('ArrowDown');
    await page.locator(SELECTED).first().waitFor();
    await page.keyboard.press('Enter');
    await eventually(read, `${start}${rest}roducts/`);
  });
}

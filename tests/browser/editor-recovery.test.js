import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDALONE, attributes, eventually, openPage } from '../support/editor-page.js';
import { exposeInstances, trapAndPaste } from '../support/trap.js';

const TEXT = 'User-agent: *\nDisallow: /a';
const EDITORS = {
  CodeMirror: `<script type="module">
    import { EditorView } from '@codemirror/view';
    import { blockedUrls, robotsTxt } from 'robotlens/codemirror';

    const edit = (doc, extensions) => new EditorView({ doc, extensions, parent: document.body });
    const file = edit(${JSON.stringify(TEXT)}, robotsTxt());
    edit('/a\\n/ab\\n/abc', blockedUrls(file));
    window.read = () => file.state.doc.toString();
  </script>`,
  'the element': `<script src="${STANDALONE}"></script>
    <robots-editor id="editor" urls="/a /ab /abc">${TEXT}</robots-editor>
    <script>window.read = () => editor.value</script>`,
};

for (const [name, html] of Object.entries(EDITORS)) {
  test(`after a trap, ${name} keeps its text and its verdicts follow`, async () => {
    const page = await openPage(`<script>(${exposeInstances})()</script>${html}`);
    const statuses = () => attributes(page, 'data-status');
    const box = page.getByRole('textbox').first();
    await eventually(statuses, ['blocked', 'blocked', 'blocked']);
    await box.press('ControlOrMeta+End');
    assert.equal(await trapAndPaste(box, 'b'), 1);
    await eventually(statuses, ['allowed', 'blocked', 'blocked']);
    await page.keyboard.type('c');
    await eventually(statuses, ['allowed', 'allowed', 'blocked']);
    assert.deepEqual(await attributes(page, 'data-robots-count'), ['blocks 1 URL']);
    assert.equal(await page.evaluate(() => read()), `${TEXT}bc`);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attributes, eventually, openPage } from '../support/editor-page.js';
import { retype } from '../support/typing.js';

const HTML = `<script type="module">
  import { autocompletion } from '@codemirror/autocomplete';
  import { forEachDiagnostic } from '@codemirror/lint';
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import * as lens from 'robotlens/codemirror';

  Object.assign(window, { lens, EditorState, forEachDiagnostic, changes: 0, rounds: 0 });
  window.edit = (doc, extensions) => new EditorView({ doc, extensions, parent: document.body });
  window.start = (text, urls, options) => {
    window.file = edit(text, [lens.robotsTxt({ ...options, onChange: () => changes++, onDiagnostics: () => rounds++ }), autocompletion()]);
    window.list = edit(urls, lens.blockedUrls(file));
    file.focus();
    file.dispatch({ selection: { anchor: file.state.doc.length } });
  };
</script>`;

async function open(text, urls = '', options = {}) {
  const page = await openPage(HTML);
  await page.evaluate((args) => start(...args), [text, urls, options]);
  return page;
}
const statuses = (page) => () => attributes(page, 'data-status');
const texts = (page, selector) => () => page.locator(selector).allTextContents();
const value = (page) => page.evaluate(() => file.state.doc.toString());

test('typing updates colours, counts and verdicts', async () => {
  const urls = '/a.pdf\n\n  /b  \nnot a url\nhttps://other.example/';
  const page = await open('\ufeff# 😀\r\nUser-agent: *\r\n', urls, { origin: 'https://example.com' });
  await eventually(statuses(page), ['allowed', 'allowed', 'invalid', 'other-origin']);
  await page.keyboard.type('Disallow: /*.pdf');
  await eventually(statuses(page), ['blocked', 'allowed', 'invalid', 'other-origin']);
  assert.equal((await attributes(page, 'data-robots-verdict'))[0], 'blocked by line 3');
  assert.deepEqual(await attributes(page, 'data-robots-count'), ['blocks 1 URL']);
  assert.deepEqual(await texts(page, '.cm-robots-disallow, .cm-robots-wildcard')(), ['Disallow', '*']);
  await retype(page.getByRole('textbox').last(), '/x.pdf\n/y.pdf');
  await eventually(() => attributes(page, 'data-robots-count'), ['blocks 2 URLs']);
});

test('a key dims the lines on the screen at once, and the rest shortly', async () => {
  const page = await openPage(`<style>.cm-editor { height: 200px }</style>${HTML}`);
  const { shown, dimmed, drawn } = await page.evaluate(
    async (text) => {
      const file = edit(text, lens.robotsTxt({ urls: ['/a'] }));
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      file.dispatch({ changes: { from: 12, to: 13, insert: 'x' }, userEvent: 'input.type' });
      const [lines, { bottom }] = [
        [...document.querySelectorAll('.cm-line')],
        file.dom.getBoundingClientRect(),
      ];
      return {
        shown: lines.filter((line) => line.getBoundingClientRect().top < bottom).length,
        dimmed: lines.findIndex((line) => !line.matches('.cm-robots-inactive:not([data-robots-count])')),
        drawn: lines.length,
      };
    },
    `User-agent: *${'\nDisallow: /a'.repeat(30)}`,
  );
  assert.ok(5 < shown && shown <= dimmed && dimmed < drawn, String([shown, dimmed, drawn]));
  await eventually(() => page.locator('.cm-robots-inactive:not([data-robots-count])').count(), 31);
});

test('configure changes the dimmed group, and a wrong value changes nothing', async () => {
  const page = await open('User-agent: *\nAllow: /\nUser-agent: GPTBot\nDisallow: /', '/a');
  await eventually(texts(page, '.cm-robots-inactive'), ['User-agent: GPTBot', 'Disallow: /']);
  await eventually(statuses(page), ['allowed']);
  assert.equal(
    await page.evaluate(() => ((changes = 0), lens.configure(file, { agent: 'GPTBot' }), changes)),
    1,
  );
  await eventually(texts(page, '.cm-robots-inactive'), ['User-agent: *', 'Allow: /']);
  await eventually(statuses(page), ['blocked']);
  await assert.rejects(
    page.evaluate(() => lens.configure(file, { urls: [], origin: 'no' })),
    /origin "no"/,
  );
  assert.deepEqual(await page.evaluate(() => lens.sessionOf(file).urls), ['/a']);
});

test('completion offers directives, crawlers and paths', async () => {
  const page = await open('', '/shop/cart');
  for (const [typed, label] of [
    ['User-a', 'User-agent'],
    ['GPTB', 'GPTBot'],
    ['\nDisallow: /sh', '/shop/'],
  ]) {
    await page.keyboard.type(typed);
    await page.getByRole('option').filter({ hasText: label }).first().click();
  }
  assert.equal(await value(page), 'User-agent: GPTBot\nDisallow: /shop/');
});

test('hover shows markup as text', async () => {
  const page = await open('User-agent: *\nDisallow: /<img/onerror=x>', '/a');
  await page.locator('.cm-robots-path').first().hover();
  assert.match(await page.locator('.cm-robots-hover').textContent(), /<img/);
  assert.equal(await page.locator('img:not(.cm-widgetBuffer)').count(), 0);
});

test('a quick fix works by click, and after more typing', async () => {
  const page = await open('User-agent: *\nDisallow /a\nDisallow /b');
  await page.locator('.cm-lintRange').first().hover();
  await page.locator('.cm-diagnosticAction').first().waitFor();
  // The tooltip outlasts the pause that brings the deep diagnostics.
  await page.waitForFunction(() => window.rounds >= 2);
  await page.locator('.cm-diagnosticAction').first().click();
  assert.equal(await value(page), 'User-agent: *\nDisallow: /a\nDisallow /b');
  await page.evaluate(() => {
    file.dispatch({ changes: { from: 0, insert: '# 😀\n' } });
    let last;
    forEachDiagnostic(file.state, ({ actions }, from, to) => (last = () => actions[0].apply(file, from, to)));
    last();
  });
  assert.equal(await value(page), '# 😀\nUser-agent: *\nDisallow: /a\nDisallow: /b');
});

test('the session follows several changes at once, whatever the line separator', async () => {
  const page = await open('');
  const [session, doc] = await page.evaluate(() => {
    const view = edit('User-agent: *\r\nAllow: /😀', [
      lens.robotsTxt(),
      EditorState.lineSeparator.of('\r\n'),
    ]);
    view.dispatch({
      changes: [
        { from: 0, insert: '#\r\n' },
        { from: 23, to: 24, insert: '\r\nx' },
      ],
    });
    return [lens.sessionOf(view).text, view.state.doc.toString()].map((text) => JSON.stringify(text));
  });
  assert.equal(session, doc);
  assert.equal(JSON.parse(doc), '#\nUser-agent: *\nAllow: /\ud83d\nx');
});

test('text past the limit is kept and reported, and checking resumes', async () => {
  const page = await open('User-agent: *\nDisallow: /a\n', '/a');
  await eventually(statuses(page), ['blocked']);
  await page.evaluate(() =>
    file.dispatch({ changes: { from: 27, insert: `${'#'.repeat(1023)}\n`.repeat(16_400) } }),
  );
  await page.locator('.cm-lintRange-error').hover();
  assert.match(await page.locator('.cm-diagnostic').textContent(), /16 MiB/);
  assert.deepEqual(await statuses(page)(), []);
  await page.evaluate(() => file.dispatch({ changes: { from: 27, to: file.state.doc.length } }));
  await eventually(statuses(page), ['blocked']);
  assert.equal(await page.evaluate(() => lens.sessionOf(file).text), await value(page));
});

test('a URL list follows a new state, or a fixed text', async () => {
  const page = await open('', '/a');
  await eventually(statuses(page), ['allowed']);
  await page.evaluate(() => {
    file.setState(EditorState.create({ doc: 'User-agent: *\nDisallow: /', extensions: lens.robotsTxt() }));
    edit('/x\n/y', lens.blockedUrls({ text: 'User-agent: GPTBot\nDisallow: /y', agent: 'GPTBot' }));
  });
  await eventually(statuses(page), ['blocked', 'allowed', 'blocked']);
});

test('formatting and a fix of several edits keep the line separator', async () => {
  const page = await open('');
  const text = await page.evaluate(() => {
    const view = edit('user-agent:*\r\nallow:/😀\r\n', [
      lens.robotsTxt(),
      EditorState.lineSeparator.of('\r\n'),
    ]);
    lens.formatDocument(view);
    const edits = [
      { from: 0, to: 0, insert: '#\n' },
      { from: 13, to: 13, insert: '\nDisallow: /' },
    ];
    lens.applyFix(view, { edits });
    return view.state.sliceDoc();
  });
  assert.equal(text, '#\r\nUser-agent: *\r\nDisallow: /\r\nAllow: /😀\r\n');
});

test('deep diagnostics that arrive after another change are dropped', async () => {
  const page = await open('');
  await page.evaluate(() => {
    Object.assign(window, { answers: [], seen: new Set() });
    window.view = edit(
      '#',
      lens.robotsTxt({
        deepDiagnostics: () => new Promise((resolve) => answers.push(resolve)),
        onDiagnostics: (all) => all.forEach(({ code }) => seen.add(code)),
      }),
    );
  });
  for (const code of ['stale', 'fresh']) {
    await page.waitForFunction(() => answers.length > 0);
    await page.evaluate((code) => {
      if (code === 'stale') view.dispatch({ changes: { from: 0, insert: '#' } });
      answers.pop()([{ code, severity: 'info', message: code, from: 0, to: 1, fixes: [] }]);
    }, code);
  }
  await eventually(() => page.evaluate(() => [...seen]), ['fresh']);
});

// Runs each example of the editors' manual, and types into it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { attributes, eventually, monacoTexts, openPage } from '../support/editor-page.js';

const manual = ['element', 'codemirror', 'monaco', 'editors']
  .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))
  .join('\n');
const [element, codemirror, monaco, ...others] = [...manual.matchAll(/^```html\n(.*?)^```/gms)].map(
  ([, html]) => html,
);

async function addRule(page, editor) {
  await page.locator(editor).first().click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\nDisallow: /b');
}

test('every example is run, and the element takes three lines', () => {
  assert.deepEqual(others, []);
  assert.equal(element.trim().split('\n').length, 3);
});

for (const [name, html] of Object.entries({ element, codemirror })) {
  test(`the ${name} example`, async () => {
    const page = await openPage(html);
    await eventually(() => attributes(page, 'data-status'), ['allowed', 'blocked', 'allowed']);
    await addRule(page, '.cm-content');
    await eventually(() => attributes(page, 'data-status'), ['allowed', 'blocked', 'blocked']);
  });
}

test('the monaco example', async () => {
  const page = await openPage(monaco);
  await addRule(page, '.view-lines');
  await eventually(() => monacoTexts(page, '.robots-count'), ['blocks 1 URL', 'blocks 1 URL']);
});

test('a server can import and require each entry', async () => {
  const entries = { element: 'RobotsEditor', codemirror: 'robotsTxt', monaco: 'registerRobotsTxt' };
  for (const [entry, name] of Object.entries(entries)) {
    assert.equal(typeof (await import(`robotlens/${entry}`))[name], 'function');
    assert.equal(typeof createRequire(import.meta.url)(`robotlens/${entry}`)[name], 'function');
  }
});

// The element in the layouts and under the security policies of the pages that hold it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDALONE, attributes, eventually, openPage } from '../support/editor-page.js';
import { typeAsPerson } from '../support/keys.js';

const TEXT = 'User-agent: *\nDisallow /a\n';
const SCRIPT = `<script src="${STANDALONE}"></script>`;
const EDITOR = `<robots-editor name="robots" agent="GPTBot" origin="https://a.example" urls="/a /b">${TEXT}</robots-editor>`;
const LAYOUTS = [
  `<div style="display: flex">Rules ${EDITOR}</div>`,
  `<div style="display: flex; flex-direction: column; align-items: start">${EDITOR}</div>`,
  `<table><tr><td>Rules<td>${EDITOR}</table>`,
  `<div style="display: grid; grid-template-columns: auto auto; justify-content: start">Rules ${EDITOR}</div>`,
  `<span style="display: inline-block">${EDITOR}</span>`,
  EDITOR.replace(' name', ' style="display: inline-block" name'),
];

for (const [width, least] of [
  [1280, 700],
  [375, 280],
])
  test(`at ${width} px, it is usable in any layout and overflows none`, async () => {
    const page = await openPage(SCRIPT + LAYOUTS.join(''), { viewport: { width, height: 800 } });
    const boxes = await page
      .locator('.frame')
      .evaluateAll((all) => all.map((frame) => frame.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, LAYOUTS.length);
    for (const [i, box] of boxes.entries())
      assert.ok(
        box.width >= least && box.right <= width && box.height === 352,
        `${LAYOUTS[i]}: ${JSON.stringify(box)}`,
      );
  });

async function openUnder(policy) {
  const page = await openPage(`${SCRIPT}<form>${EDITOR}<button>Send</button></form>`, {
    headers: {
      'content-security-policy': `${policy}; require-trusted-types-for 'script'; trusted-types 'none'`,
    },
  });
  await page.getByRole('textbox', { name: 'robots.txt', exact: true }).press('Control+End');
  await typeAsPerson(page, 'Disallow: /b\n');
  assert.equal((await page.locator('.frame').boundingBox()).height, 352);
  return page;
}

test('it works under a strict policy and Trusted Types, and breaks none of their rules', async () => {
  const page = await openUnder("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  await eventually(() => attributes(page, 'data-status'), ['blocked', 'blocked']);
  await page.locator('.cm-lintRange').first().hover();
  await page.locator('.cm-diagnosticAction').first().waitFor();
  const violations = await page.evaluate(() => {
    const observer = new ReportingObserver(() => {}, { types: ['csp-violation'], buffered: true });
    observer.observe();
    return observer.takeRecords().map(({ body }) => body.effectiveDirective);
  });
  assert.deepEqual(violations, []);
});

test('where wasm is forbidden, it says so, and still edits and submits', async () => {
  const page = await openUnder("default-src 'self'");
  assert.match(await page.getByRole('status').textContent(), /not being checked.*wasm-unsafe-eval/);
  assert.equal(await page.getByText('No problems').count(), 0);
  const [request] = await Promise.all([page.waitForRequest(/\?robots=/), page.getByText('Send').click()]);
  assert.equal(
    new URL(request.url()).searchParams.get('robots'),
    `${TEXT}Disallow: /b\n`.replaceAll('\n', '\r\n'),
  );
});

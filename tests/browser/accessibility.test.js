// The other tests trust `assertAccessible` with pages that change by themselves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible } from '../support/accessibility.js';
import { openPage } from '../support/editor-page.js';

/** A page that runs `change` as soon as axe has begun, in each of its first `times` scans. */
async function changing(change, times = 1) {
  const page = await openPage('<p id="line"><span>one</span><span>two</span></p>');
  await page.evaluate(`{
    let left = ${times}, wrapped;
    const wrap = (axe) => ({
      run() {
        const results = axe.run();
        if (left-- > 0) { ${change} }
        return results;
      },
    });
    Object.defineProperty(window, 'axe', { get: () => wrapped, set: (axe) => (wrapped = Object.setPrototypeOf(wrap(axe), axe)) });
  }`);
  return page;
}

test('an element may change its parent during a scan', async () => {
  const wrap = `const mark = document.createElement('span'); mark.append(line.firstChild); line.prepend(mark);`;
  await assertAccessible(await changing(wrap));
});

test('a violation that arrives during a scan is found', async () => {
  const page = await changing(`line.append(document.createElement('button'));`);
  await assert.rejects(assertAccessible(page), /button-name/);
});

test('a page that never holds still does not pass', async () => {
  const page = await changing(`line.append('more');`, Infinity);
  await assert.rejects(assertAccessible(page), /changed during each/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SIZE_BUDGETS, entrySize } from '../support/bundle.js';
import { millionFiles } from '../support/memory.js';

for (const [entry, budget] of Object.entries(SIZE_BUDGETS)) {
  test(`${entry} is within ${budget} bytes, minified and gzipped`, async (t) => {
    const size = await entrySize(entry);
    t.diagnostic(`${size} bytes`);
    assert.ok(size <= budget && size > 20_000, `${size} bytes`);
  });
}

test('a million dropped files leave memory flat, and a kept one still answers', (t) => {
  const { blocked, answers, early, late, earlyRss, lateRss } = millionFiles();
  t.diagnostic(`wasm ${early} → ${late} bytes, process ${earlyRss} → ${lateRss}`);
  assert.deepEqual([blocked, answers], [1e6, [false, true]]);
  assert.equal(late, early);
  assert.ok(lateRss - earlyRss < 50e6);
});

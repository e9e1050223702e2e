import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SIZE_BUDGETS, entrySize } from '../support/bundle.js';
import { filesPassingThrough, junkLines, millionFiles } from '../support/memory.js';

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

test('memory stays small and flat while files pass through a set that is held', (t) => {
  const { wrong, early, late } = filesPassingThrough();
  t.diagnostic(`wasm ${early} → ${late} bytes`);
  assert.deepEqual([wrong, late], [0, early]);
  assert.ok(late < 64e6);
});

test('lint reads millions of junk lines in modest memory', (t) => {
  const { codes, bytes } = junkLines();
  t.diagnostic(`wasm ${bytes} bytes`);
  assert.ok(codes.includes('invalid-line') && codes.includes('file-too-large'), codes.join());
  assert.ok(bytes < 200e6);
});

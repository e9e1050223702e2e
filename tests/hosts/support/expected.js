import assert from 'node:assert/strict';

/** Checks the text that `ask` returned in a host. */
export function assertAnswers(text) {
  const expected = {
    allowed: [false, true, false],
    statuses: [0, 1, 0],
    pattern: '/café/menu',
    lines: [2, 3, 2],
    misspelledLine: 4,
  };
  assert.equal(text.trim(), JSON.stringify(expected));
}

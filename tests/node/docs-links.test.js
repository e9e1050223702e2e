// Follows each relative link of the manual, to its file and its heading.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { followLinks } from '../support/links.js';
import { pages } from '../support/manual.js';

test('every relative link leads to a file, and to a heading if it names one', () => {
  const { reached, broken } = followLinks(root);
  assert.deepEqual(broken, []);
  assert.deepEqual(
    pages.map(({ page }) => page).filter((page) => !reached.has(page)),
    [],
    'pages that no link leads to',
  );
});

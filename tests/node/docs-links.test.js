// Follows each relative link of the manual, to its file and its heading.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { root } from '../../pkg-template/scripts/setup.js';
import { pages } from '../support/manual.js';

const withoutCodeBlocks = (text) => text.replace(/^```.*?^```/gms, '');

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const anchors = new Map(
  pages.map(({ page, text }) => [
    page,
    withoutCodeBlocks(text)
      .match(/(?<=^#+ ).+/gm)
      .map(anchorOf),
  ]),
);

function resolves(link, page) {
  const [path, anchor] = link.split('#');
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return anchor ? anchors.get(target)?.includes(anchor) : existsSync(join(root, target));
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  const links = pages.flatMap(({ page, text }) =>
    [...withoutCodeBlocks(text).matchAll(/\]\((?!\w+:)([^)\s]+)/g)].map(([, link]) => ({ page, link })),
  );
  assert.ok(links.length > 100);
  assert.deepEqual(
    links.filter(({ page, link }) => !resolves(link, page)),
    [],
  );
});

// Reads the recipes out of the manual, so that the tests run what it says.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../pkg-template/scripts/setup.js';

const read = (page) => readFileSync(join(root, 'docs', page), 'utf8');
export const manual = read('recipes.md');

/** The first block of code under a heading. */
export function recipe(heading, page = 'recipes.md') {
  const section = read(page)
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  assert.ok(section, `docs/${page} has no recipe named "${heading}".`);
  return /^```\w+\n(.*?)^```/ms.exec(section)[1];
}

/** The shell steps of a workflow that run robotlens. */
export const stepsOf = (workflow) => workflow.match(/(?<=run: ).*robotlens .*/g);

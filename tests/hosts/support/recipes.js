// Reads the recipes out of the manual, so that the tests run what it says.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../pkg-template/scripts/setup.js';

export const manual = readFileSync(join(root, 'docs', 'recipes.md'), 'utf8');

/** The first block of code under a heading. */
export function recipe(heading) {
  const section = manual.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  assert.ok(section, `docs/recipes.md has no recipe named "${heading}".`);
  return /^```\w+\n(.*?)^```/ms.exec(section)[1];
}

/** The shell steps of a workflow that run robotlens. */
export const stepsOf = (workflow) => workflow.match(/(?<=run: ).*robotlens .*/g);

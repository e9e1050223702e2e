import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

/** Waits until `read` gives the expected value. */
export async function eventually(read, expected) {
  for (let tries = 0; tries < 400; tries++) {
    if (isDeepStrictEqual(await read(), expected)) return;
    await setTimeout(50);
  }
  assert.deepEqual(await read(), expected);
}

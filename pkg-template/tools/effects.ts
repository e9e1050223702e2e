// What fixes do. A proof reads the whole file, so none is made until someone asks.
import * as wasm from '#tools';
import type { Source } from '../api/types.js';
import { checkArray, checkString } from '../base/checks.js';
import { checkRange } from './range.js';
import { withHandle } from './state.js';
import { textOf } from './text.js';
import type { Diagnostic, Effect, Fix } from './types.js';

/** What one list of diagnostics may spend on proofs, and what each costs beside the file, in characters. */
const ALLOWANCE = 1_000_000;
const OVERHEAD = 4000;

/** Proves what a fix does to the file that it was made for. It costs one `diff`. */
export function effectOf(source: Source, fix: Pick<Fix, 'edits'>): Effect {
  const { length } = typeof source === 'string' ? source : textOf(source);
  let end = 0;
  const edits = checkArray(fix?.edits, 'list of edits').map(({ from, to, insert }) => {
    checkRange(from, to, length);
    if (from < end)
      throw new RangeError('The edits overlap or are out of order. Pass them as the fix has them.');
    end = to;
    return { from, to, insert: checkString(insert, 'inserted text') };
  });
  return withHandle(source, {}, (handle) =>
    handle.ask((slot, serial) => wasm.effect_of(slot, serial, edits)),
  );
}

/** Makes each open `effect` prove itself when it is first read, until the allowance is spent. */
export function withEffects(diagnostics: Diagnostic[], source: string | Uint8Array): Diagnostic[] {
  const open: Fix[] = [];
  for (const { fixes } of diagnostics)
    for (const fix of fixes) if (fix.effect.changesVerdicts === null) open.push(fix);
  if (open.length === 0) return diagnostics;
  // The caller may reuse the bytes.
  const file = typeof source === 'string' ? source : new Uint8Array(source);
  let left = ALLOWANCE;
  for (const fix of open) {
    const unproved = fix.effect;
    let proved: Effect | undefined;
    const get = () => {
      if (!proved && left > 0) {
        left -= OVERHEAD + file.length;
        proved = effectOf(file, fix);
      }
      return proved ?? unproved;
    };
    const set = (effect: Effect) => {
      proved = effect;
    };
    Object.defineProperty(fix, 'effect', { get, set });
  }
  return diagnostics;
}

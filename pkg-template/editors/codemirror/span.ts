import type { ChangeDesc } from '@codemirror/state';

/** The one stretch that holds all the changes. It ended at `to` before them, and ends at `end` after. */
export function spanOf(changes: ChangeDesc): { from: number; to: number; end: number } {
  let [from, to, end] = [Infinity, 0, 0];
  changes.iterChangedRanges((fromBefore, toBefore, _, toAfter) => {
    [from, to, end] = [Math.min(from, fromBefore), toBefore, toAfter];
  });
  return { from, to, end };
}

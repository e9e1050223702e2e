// Tells an edit of the file from its replacement by another.
import type { ViewUpdate } from '@codemirror/view';
import type { Token } from 'robotlens/tools';
import { tokensOf } from '../tokens.js';

/** `replace` puts another file in its place, and `wipe` leaves nothing of it. */
export type EditKind = 'edit' | 'undo' | 'replace' | 'wipe';

/** Enough of a text to tell whether it holds a group. */
const HEAD_LENGTH = 1 << 16;

const hasSeveralLines = (text: string) => text.trim().includes('\n');
const hasToken = (text: string, ...kinds: Token['kind'][]) =>
  tokensOf(text.slice(0, HEAD_LENGTH)).some(({ kind }) => kinds.includes(kind));

/** `isSample` says that the file grew from a sample, which nobody wants a real file to be compared with. */
export function kindOf({ transactions, changes, startState }: ViewUpdate, isSample: boolean): EditKind {
  const by = (...events: string[]) =>
    transactions.some((change) => events.some((event) => change.isUserEvent(event)));
  if (by('undo')) return 'undo';
  if (by('input.fix') || !by('input', 'delete', 'redo')) return 'edit';

  let [removed, inserted, kept] = ['', '', ''];
  changes.iterChanges((from, to, _from, _to, text) => {
    removed += startState.sliceDoc(from, to);
    inserted += text.toString();
  });
  const isWhole = removed.length === startState.doc.length;
  if (!hasSeveralLines(removed) && !hasSeveralLines(inserted)) return isWhole && isSample ? 'wipe' : 'edit';

  changes.iterGaps((from, _to, length) => (kept += startState.sliceDoc(from, from + length)));
  // A selection made by hand often misses a comment, or the end of the last line.
  const isGone = !hasToken(kept, 'user-agent', 'allow', 'disallow');
  if (!hasSeveralLines(inserted))
    return isWhole || (isGone && hasToken(removed, 'user-agent')) ? 'wipe' : 'edit';
  // Another file starts a history of its own, so what is redone was an edit, however much it adds.
  if (by('redo')) return 'edit';
  const isMostlyGone = isSample
    ? hasSeveralLines(removed) || inserted.length > kept.length
    : removed.length > 3 * kept.length;
  return isWhole || ((isGone || isMostlyGone) && hasToken(inserted, 'user-agent')) ? 'replace' : 'edit';
}

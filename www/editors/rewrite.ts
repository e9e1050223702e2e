import { isolateHistory } from '@codemirror/commands';
import type { ChangeSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { diffLines } from 'diff';

/** The comparison is quadratic in the lines that differ. Past this, the whole text is replaced. */
const MAX_DIFFERENCES = 2000;

function changesBetween(before: string, after: string): ChangeSpec {
  const parts = diffLines(before, after, { maxEditLength: MAX_DIFFERENCES });
  if (!parts) return { from: 0, to: before.length, insert: after };
  const changes: ChangeSpec[] = [];
  let from = 0;
  for (const { added, removed, value } of parts) {
    if (added) changes.push({ from, insert: value });
    if (removed) changes.push({ from, to: from + value.length });
    if (!added) from += value.length;
  }
  return changes;
}

/** Makes the file `text` in one step of undo. Only the lines that differ change, so the cursor and scroll stay. */
export function rewriteLines(view: EditorView, text: string): void {
  view.dispatch({
    changes: changesBetween(view.state.doc.toString(), text),
    userEvent: 'input.fix',
    annotations: isolateHistory.of('full'),
  });
}

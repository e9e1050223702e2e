// Commands that rewrite the whole file.
import type { Command, EditorView } from '@codemirror/view';
import { fix, format, type Session } from 'robotlens/tools';
import { applyFix } from './lint.js';
import { mirrorOf, optionsFacet } from './session.js';

/** Replaces only the stretch that differs, so that the cursor and the scroll position mostly stay. */
function rewrite(view: EditorView, write: (session: Session) => string): boolean {
  const session = mirrorOf(view).current;
  if (!session || view.state.readOnly) return false;
  const [before, after] = [session.text, write(session)];
  if (before === after) return true;
  let [from, to, end] = [0, before.length, after.length];
  while (from < to && before[from] === after[from]) from++;
  while (to > from && end > from && before[to - 1] === after[end - 1]) [to, end] = [to - 1, end - 1];
  applyFix(view, { title: '', safe: true, edits: [{ from, to, insert: after.slice(from, end) }] });
  return true;
}

/** Lays the file out in the usual way, as one undoable change. */
export const formatDocument: Command = (view) => rewrite(view, ({ text }) => format(text));

/** Applies every fix that changes no verdict, as one undoable change. */
export const fixDocument: Command = (view) =>
  rewrite(view, ({ text, urls, origin }) =>
    fix(text, { ...view.state.facet(optionsFacet).lint, urls, origin }),
  );

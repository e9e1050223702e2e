// Commands that rewrite the whole file.
import { StateEffect } from '@codemirror/state';
import { EditorView, type Command } from '@codemirror/view';
import { fixWithAccount, format, type Session } from 'robotlens/tools';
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
  applyFix(view, { edits: [{ from, to, insert: after.slice(from, end) }] });
  return true;
}

/** Lays the file out in the usual way, as one undoable change. */
export const formatDocument: Command = (view) => rewrite(view, ({ text }) => format(text));

/** Says in a sentence what `fixDocument` did. */
export const fixedAll = StateEffect.define<string>();

/** Applies the safe fixes, as one undoable change, and says what it did. It deletes no rule but an exact repeat. */
export const fixDocument: Command = (view) => {
  let summary = '';
  const ran = rewrite(view, ({ text, urls, origin }) => {
    const fixed = fixWithAccount(text, { ...view.state.facet(optionsFacet).lint, urls, origin });
    summary = fixed.summary;
    return fixed.text;
  });
  if (ran) view.dispatch({ effects: [fixedAll.of(summary), EditorView.announce.of(summary)] });
  return ran;
};

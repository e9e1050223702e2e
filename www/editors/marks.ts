// Marks, in the file, the rule that decides the chosen URL and the rules that lost.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Verdict } from 'robotlens/tools';

const setMarks = StateEffect.define<DecorationSet>();
const [WINNER, LOSER] = [
  Decoration.line({ class: 'deciding-line' }),
  Decoration.line({ class: 'losing-line' }),
];

export const ruleMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function markRules(view: EditorView, verdict: Verdict | undefined): void {
  const rules = verdict?.rule ? [verdict.rule, ...verdict.overridden] : [];
  const marks = rules.map(({ from }, i) => (i ? LOSER : WINNER).range(view.state.doc.lineAt(from).from));
  view.dispatch({ effects: setMarks.of(Decoration.set(marks, true)) });
}

/** Scrolls the editor alone: on a phone, scrolling the page would take the result out of sight. */
export function reveal(view: EditorView, at: number): void {
  const [{ top, bottom }, { scrollTop, clientHeight }] = [view.lineBlockAt(at), view.scrollDOM];
  if (top < scrollTop || bottom + view.documentPadding.top > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top - clientHeight / 2;
  view.scrollDOM.scrollLeft = 0;
}

/** Shows the start of the line, however long it is, and scrolls the page too if need be. */
export function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  const { from, to } = doc.line(Math.min(line, doc.lines));
  view.focus();
  view.dispatch({ selection: { anchor: to } });
  reveal(view, from);
  view.scrollDOM.scrollIntoView({ block: 'nearest' });
}

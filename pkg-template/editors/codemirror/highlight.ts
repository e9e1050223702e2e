// Colours, dimmed groups and counts, for the lines in the viewport.
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';
import { marksIn } from '../marks.js';
import { retried } from '../retry.js';
import { findMirror, sessionChanged } from './session.js';
import { baseTheme } from './theme.js';

const inactiveLine = Decoration.line({ class: 'cm-robots-inactive' });

function decorate(view: EditorView): DecorationSet {
  const session = findMirror(view)?.current;
  if (!session) return Decoration.none;
  const { doc } = view.state;
  const { tokens, inactive, counts } = retried(() => marksIn(session, view.viewport.from, view.viewport.to));
  const ranges = tokens.map(({ kind, from, to }) =>
    Decoration.mark({ class: `cm-robots-${kind}` }).range(from, to),
  );
  for (const { from, to } of inactive)
    for (let at = doc.lineAt(from).from; at < to; at = doc.lineAt(at).to + 1)
      ranges.push(inactiveLine.range(at));
  // CSS draws the count, which keeps it out of the text that is selected and copied.
  for (const { at, label } of counts)
    ranges.push(Decoration.line({ attributes: { 'data-robots-count': label } }).range(doc.lineAt(at).from));
  return Decoration.set(ranges, true);
}

const plugin = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate) {
      if (update.viewportChanged || sessionChanged(update)) this.decorations = decorate(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

/** Colours the syntax, dims the groups that do not apply, and counts the URLs that each rule decides. */
export const robotsHighlighting: Extension = [plugin, baseTheme];

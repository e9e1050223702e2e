// Colours, dimmed groups and counts, for the lines in the viewport.
import type { Extension, Range, Transaction } from '@codemirror/state';
import {
  Decoration,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';
import { marksIn } from '../marks.js';
import { LINT_DELAY } from '../mirror.js';
import { retried } from '../retry.js';
import { findMirror, optionsFacet, sessionChanged } from './session.js';
import { baseTheme } from './theme.js';

const inactiveLine = Decoration.line({ class: 'cm-robots-inactive' });

function decorate(view: EditorView, part = view.viewport): Range<Decoration>[] {
  const session = findMirror(view)?.current;
  if (!session) return [];
  const { doc } = view.state;
  const weights = session.urls.length > 0 ? view.state.facet(optionsFacet).weights?.(session) : undefined;
  const { tokens, inactive, counts } = retried(() => marksIn(session, part.from, part.to, weights));
  const ranges = tokens.map(({ kind, from, to }) =>
    Decoration.mark({ class: `cm-robots-${kind}` }).range(from, to),
  );
  for (const { from, to } of inactive)
    for (let at = doc.lineAt(from).from; at < to; at = doc.lineAt(at).to + 1)
      ranges.push(inactiveLine.range(at));
  // CSS draws the count, which keeps it out of the text that is selected and copied.
  for (const { at, label } of counts)
    ranges.push(Decoration.line({ attributes: { 'data-robots-count': label } }).range(doc.lineAt(at).from));
  return ranges;
}

const isTyping = (change: Transaction) => change.isUserEvent('input.type') || change.isUserEvent('delete');

/**
 * The viewport reaches far past the screen, and one key can dim or recount all of it. Typing keeps the cursor
 * on the screen, so it redraws only the lines within a screen of the cursor, and the rest follow shortly.
 */
class Highlighter {
  decorations: DecorationSet;
  #screenLines = 0;
  #isPartial = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly view: EditorView) {
    this.decorations = Decoration.set(decorate(view), true);
    this.#measure();
  }

  update(update: ViewUpdate): void {
    if (update.geometryChanged) this.#measure();
    if (update.docChanged && update.transactions.every(isTyping)) this.#redrawNear(update);
    else if (update.viewportChanged || sessionChanged(update) || (this.#isPartial && !this.#timer)) {
      this.decorations = Decoration.set(decorate(this.view), true);
      this.#isPartial = false;
    }
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  #measure(): void {
    this.view.requestMeasure({
      key: this,
      read: ({ scrollDOM, defaultLineHeight }) =>
        (this.#screenLines = Math.ceil(Math.min(scrollDOM.clientHeight, innerHeight) / defaultLineHeight)),
    });
  }

  #redrawNear({ state: { doc, selection }, changes, view }: ViewUpdate): void {
    const cursor = doc.lineAt(selection.main.head).number;
    const from = doc.line(Math.max(cursor - this.#screenLines, 1)).from;
    const to = doc.line(Math.min(cursor + this.#screenLines, doc.lines)).to;
    this.decorations = this.decorations.map(changes).update({
      filter: () => false,
      filterFrom: from,
      filterTo: to,
      add: decorate(view, { from, to }),
      sort: true,
    });
    this.#isPartial = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      view.dispatch({});
    }, LINT_DELAY);
  }
}

const plugin = ViewPlugin.fromClass(Highlighter, { decorations: ({ decorations }) => decorations });

/** Colours the syntax, dims the groups that do not apply, and counts the URLs that each rule decides. */
export const robotsHighlighting: Extension = [plugin, baseTheme];

// What the two editors share.
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import { searchKeymap } from '@codemirror/search';
import { Compartment, type Extension, Prec, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder, tooltips } from '@codemirror/view';
import { onTheme } from '../controls/theme.js';
import { byId } from '../dom.js';
import { forgetHistory, undoHistory } from './history.js';

export function createEditor(
  parent: HTMLElement,
  name: string,
  hint: string,
  extensions: Extension,
): EditorView {
  const theme = new Compartment();
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      undoHistory(parent.closest('.card')!.querySelector('.card-head p')!, name),
      placeholder(hint),
      // The card would clip them.
      tooltips({ parent: byId('tooltips') }),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
      // A dropped file is opened by the page, not inserted.
      Prec.high(EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) })),
      theme.of([]),
      extensions,
    ],
  });
  onTheme((dark) => view.dispatch({ effects: theme.reconfigure(EditorView.darkTheme.of(dark)) }));
  return view;
}

/** Shows another document, with a history of its own. */
export function replaceText(view: EditorView, insert: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: 0 },
    annotations: Transaction.addToHistory.of(false),
  });
  forgetHistory(view);
  view.scrollDOM.scrollTo(0, 0);
}

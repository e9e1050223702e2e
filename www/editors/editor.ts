// What the two editors share.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { searchKeymap } from '@codemirror/search';
import { Compartment, type Extension, Prec, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder, tooltips } from '@codemirror/view';
import { onTheme } from '../controls/theme.js';
import { byId } from '../dom.js';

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
      history(),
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

/** Shows another document. Undo does not lead back to the old one, which is a draft of its own. */
export function replaceText(view: EditorView, insert: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: 0 },
    annotations: Transaction.addToHistory.of(false),
  });
  view.scrollDOM.scrollTo(0, 0);
}

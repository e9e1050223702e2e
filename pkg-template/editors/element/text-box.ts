// One of the element's two editors, with its own history and the buttons for it.
import {
  defaultKeymap,
  history,
  historyKeymap,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, type Command } from '@codemirror/view';
import { create } from './dom.js';
import { keepSpelling, respell, spelled, withoutBom } from './spelling.js';
import { EDITOR_THEME } from './styles.js';

export interface Access {
  disabled: boolean;
  readOnly: boolean;
  required: boolean;
}

interface TextBoxOptions {
  root: ShadowRoot;
  parent: HTMLElement;
  label: string;
  text: string;
  extensions: Extension;
  /** Called for the user's changes only. */
  onEdit(text: string): void;
}

const byScript = Annotation.define<boolean>();

export class TextBox {
  readonly view: EditorView;
  /** Undo and Redo, for those with no keyboard. */
  readonly buttons: HTMLElement;
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #access = new Compartment();
  readonly #history = new Compartment();

  constructor({ root, parent, label, text, extensions, onEdit }: TextBoxOptions) {
    this.#undo = this.#button('Undo', '↶', undo);
    this.#redo = this.#button('Redo', '↷', redo);
    const group = { class: 'history', role: 'group', 'aria-label': `History of ${label}` };
    this.buttons = create('span', group, this.#undo, this.#redo);
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      this.#enableButtons(state);
      if (docChanged && !transactions.some((each) => each.annotation(byScript))) onEdit(spelled(state));
    });
    this.view = new EditorView({
      doc: withoutBom(text),
      root,
      parent,
      extensions: [
        extensions,
        listener,
        keepSpelling(text),
        this.#history.of(history()),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        EditorView.theme(EDITOR_THEME),
        EditorView.contentAttributes.of({ 'aria-label': label }),
        this.#access.of([]),
      ],
    });
  }

  /** Shows another document. Like setting a textarea's value, this is no edit by the user. */
  open(text: string): void {
    const { state } = this.view;
    const insert = state.toText(withoutBom(text));
    // CodeMirror forgets a history only when the extension is taken out.
    this.view.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      selection: { anchor: Math.min(state.selection.main.head, insert.length) },
      effects: [respell(text), this.#history.reconfigure([])],
      annotations: byScript.of(true),
    });
    this.view.dispatch({ effects: this.#history.reconfigure(history()) });
  }

  setAccess({ disabled, readOnly, required }: Access): void {
    const extension = [
      EditorState.readOnly.of(disabled || readOnly),
      EditorView.editable.of(!disabled),
      EditorView.contentAttributes.of(
        disabled ? { 'aria-disabled': 'true' } : { tabindex: '0', 'aria-required': `${required}` },
      ),
    ];
    this.view.dispatch({ effects: this.#access.reconfigure(extension) });
  }

  #button(name: string, sign: string, command: Command): HTMLButtonElement {
    const button = create('button', { type: 'button', disabled: '', title: name, 'aria-label': name }, sign);
    // The focus stays where it is, so that a phone's keyboard neither opens nor closes.
    button.addEventListener('mousedown', (event) => event.preventDefault());
    button.addEventListener('click', () => {
      const hadFocus = button.matches(':focus');
      command(this.view);
      if (hadFocus && button.disabled) this.view.focus();
    });
    return button;
  }

  #enableButtons(state: EditorState): void {
    this.#undo.disabled = state.readOnly || undoDepth(state) === 0;
    this.#redo.disabled = state.readOnly || redoDepth(state) === 0;
  }
}

// An editor's undo history, with buttons for those who have no keyboard.
import { history, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { Compartment, type Extension } from '@codemirror/state';
import { type EditorView, ViewPlugin } from '@codemirror/view';
import { button, element } from '../dom.js';

const STEPS = [
  { label: 'Undo', run: undo, depth: undoDepth },
  { label: 'Redo', run: redo, depth: redoDepth },
];
const slot = new Compartment();

/** The buttons go after `place`. `name` is the editor's. */
export function undoHistory(place: Element, name: string): Extension {
  const buttons = ViewPlugin.define((view) => {
    const nodes = STEPS.map(({ label, run }) => {
      const node = button(
        label.toLowerCase(),
        () => run(view),
        element('span', 'unseen', `${label} in ${name}`),
      );
      // The editor keeps the focus, and a phone its keyboard.
      node.addEventListener('mousedown', (event) => event.preventDefault());
      return Object.assign(node, { title: label, disabled: true });
    });
    place.after(...nodes);
    return {
      update({ state }) {
        for (const [i, node] of nodes.entries()) node.toggleAttribute('disabled', !STEPS[i]!.depth(state));
      },
    };
  });
  return [slot.of(history()), buttons];
}

export function forgetHistory(view: EditorView): void {
  // The history's state lasts for as long as its extension is there.
  for (const extension of [[], history()]) view.dispatch({ effects: slot.reconfigure(extension) });
}

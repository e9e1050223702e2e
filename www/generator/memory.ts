// Saves the generator's form as it is typed, brings it back, and clears it.
import { byId, setText } from '../dom.js';
import { type FormValues, hasNewerForm, loadForm, saveForm } from '../storage/generator-form.js';
import type { Control } from './control.js';

const NEWER = 'A newer version of this page has saved a form. It is kept as it is, and cannot be shown here.';
const NOT_SAVED = 'This form could not be saved, so it may not survive a reload. Copy the result to keep it.';

/** Calls `onChange` whenever the controls change. Returns a function that fills them from storage. */
export function rememberForm(controls: Control[], onChange: () => void): () => void {
  const clear = byId('clear-policy');
  /** It may hold fields that this page does not have, which are saved again with the rest. */
  let values: FormValues = {};
  /** What Clear took away, until the next edit. */
  let cleared: FormValues | undefined;
  let isSaved = true;

  function draw(): void {
    const warnings = [hasNewerForm() && NEWER, !isSaved && NOT_SAVED];
    setText(byId('policy-storage'), warnings.filter(Boolean).join(' '));
    setText(clear, cleared ? 'Undo Clear' : 'Clear');
    onChange();
  }

  function save(): void {
    isSaved = saveForm(values);
    draw();
  }

  function fill(next: FormValues): void {
    values = next;
    for (const { name, set } of controls) set(values[name] ?? '');
  }

  for (const { input, name, get } of controls)
    input.addEventListener('input', () => {
      if (get()) values[name] = get();
      else delete values[name];
      cleared = undefined;
      save();
    });
  clear.addEventListener('click', () => {
    const before = values;
    fill(cleared ?? {});
    cleared = cleared ? undefined : before;
    save();
  });
  return () => {
    if (isSaved) fill(loadForm() ?? {});
    draw();
  };
}

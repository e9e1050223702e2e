import { byId } from '../dom.js';
import { afterPause } from '../timing.js';
import { messageOf } from '../words.js';

/** A setting with a hint below it. `apply` returns the hint, or throws to refuse the value. */
export function createSetting(id: string, apply: (value: string) => string, onEdit: () => void) {
  const [input, hint] = [byId<HTMLInputElement>(id), byId(`${id}-hint`)];
  let accepted = '';
  function commit(): void {
    try {
      hint.textContent = apply(input.value.trim());
      accepted = input.value.trim();
      input.ariaInvalid = null;
    } catch (error) {
      hint.textContent = `Not applied. ${messageOf(error)}`;
      input.ariaInvalid = 'true';
    }
  }
  function edited(): void {
    if (input.value.trim() === accepted && !input.ariaInvalid) return;
    commit();
    onEdit();
  }
  return {
    /** Applies what the input holds. */
    edited,
    get: () => accepted,
    set(value: string): void {
      input.value = value;
      commit();
    },
  };
}

/** A setting that is applied as it is typed. */
export function createField(id: string, apply: (value: string) => string, onEdit: () => void) {
  const { edited, ...field } = createSetting(id, apply, onEdit);
  byId(id).addEventListener('input', afterPause(150, edited));
  byId(id).addEventListener('change', edited);
  return field;
}

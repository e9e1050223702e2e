// The input of one of the generator's fields, with its label and its error.
import { element, setAttributes } from '../dom.js';
import type { Field } from './fields.js';

const CHOICES = { '': 'Not stated', yes: 'Yes', no: 'No' };

function createInput({ kind, example }: Field) {
  if (kind === 'choice')
    return element(
      'select',
      '',
      ...Object.entries(CHOICES).map(([value, label]) => new Option(label, value)),
    );
  const input = kind === 'lines' ? element('textarea') : element('input');
  setAttributes(input, {
    type: kind === 'lines' ? null : kind,
    placeholder: example ?? null,
    spellcheck: false,
    autocapitalize: 'off',
  });
  return input;
}

export function createControl(field: Field, id: string) {
  const input = createInput(field);
  const checkbox = field.kind === 'checkbox' ? (input as HTMLInputElement) : undefined;
  const error = element('p', 'error');
  error.id = `${id}-error`;
  input.setAttribute('aria-describedby', error.id);
  const label = element('label', '', element('span', '', field.label), input);
  return {
    field,
    /** What a stored form calls it. */
    name: field.name ?? field.path,
    input,
    error,
    node: element('div', field.kind, label, error),
    get: () => (checkbox && !checkbox.checked ? '' : input.value),
    set(value: string): void {
      if (checkbox) checkbox.checked = value !== '';
      else input.value = value;
    },
  };
}

export type Control = ReturnType<typeof createControl>;

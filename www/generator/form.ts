// The generator: a form, and the file that it describes.
import { type Fault, type Policy, generate } from 'robotlens/tools';
import { byId, element, setAttributes, setText } from '../dom.js';
import { messageOf } from '../words.js';
import type { Workspace } from '../workspace.js';
import { type Field, SECTIONS } from './fields.js';

function createControl(field: Field, id: string) {
  const input = field.kind === 'lines' ? element('textarea') : element('input');
  const error = element('p', 'error');
  error.id = `${id}-error`;
  setAttributes(input, {
    type: field.kind === 'lines' ? null : field.kind,
    placeholder: field.example ?? null,
    spellcheck: false,
    autocapitalize: 'off',
    'aria-describedby': error.id,
  });
  const node = element(
    'div',
    field.kind,
    element('label', '', element('span', '', field.label), input),
    error,
  );
  const value = () =>
    field.kind === 'checkbox' ? (input.matches(':checked') ? 'on' : '') : input.value.trim();
  return { field, input, error, node, value };
}

type Control = ReturnType<typeof createControl>;

/** `culprit` is the control whose value was refused. */
function outcomeOf(controls: Control[]): { text?: string; error?: string; culprit?: Control } {
  const policy: Policy = {};
  for (const { field, value } of controls) if (value()) field.write(policy, value());
  try {
    return { text: generate(policy) };
  } catch (error) {
    const fault = error as Partial<Fault>;
    const culprit = controls.find(({ field }) => field.path === fault.field);
    if (!culprit) return { error: messageOf(error) };
    // The library saw a number or a flag, where the person sees what they typed or ticked.
    const subject = { lines: `"${fault.value}"`, text: `"${culprit.value()}"`, checkbox: 'This' };
    return { error: `${subject[culprit.field.kind]} ${fault.reason}.`, culprit };
  }
}

export function attachGenerator(workspace: Workspace): void {
  const [dialog, form, preview] = [byId<HTMLDialogElement>('generator'), byId('policy'), byId('preview')];
  const use = byId<HTMLButtonElement>('use-generated');
  const controls = Object.entries(SECTIONS).flatMap(([title, fields], section) => {
    const own = fields.map((field, i) => createControl(field, `policy-${section}-${i}`));
    form.append(element('fieldset', '', element('legend', '', title), ...own.map(({ node }) => node)));
    return own;
  });

  function update(): void {
    const { text, error, culprit } = outcomeOf(controls);
    // Trying each field alone finds all that are wrong, not only the first.
    for (const control of controls) {
      const own = control === culprit ? error : error && outcomeOf([control]).error;
      setText(control.error, own ?? '');
      control.input.ariaInvalid = own ? 'true' : null;
    }
    const place = culprit ? `${culprit.field.label}: ` : '';
    setText(byId('policy-error'), error ? `No file yet. ${place}${error}` : '');
    setText(preview, text ?? '');
    use.disabled = text === undefined;
  }

  form.addEventListener('input', update);
  byId('generate').addEventListener('click', () => {
    update();
    dialog.showModal();
  });
  byId('close-generator').addEventListener('click', () => dialog.close());
  use.addEventListener('click', () => {
    dialog.close();
    // Even an untouched sample is kept, so that there is always a way back.
    workspace.touch();
    workspace.openFile({ name: 'Generated file', text: preview.textContent });
  });
}

// The generator: a form, and the file that it describes.
import { type Fault, type Policy, generate } from 'robotlens/tools';
import { byId, element, setText } from '../dom.js';
import { messageOf } from '../words.js';
import type { Workspace } from '../workspace.js';
import { type Control, createControl } from './control.js';
import { SECTIONS } from './fields.js';
import { rememberForm } from './memory.js';

/** `culprit` is the control whose value was refused. */
function outcomeOf(controls: Control[]): { text?: string; error?: string; culprit?: Control } {
  const policy: Policy = {};
  for (const { field, get } of controls) if (get().trim()) field.write(policy, get().trim());
  try {
    return { text: generate(policy) };
  } catch (error) {
    const fault = error as Partial<Fault>;
    const culprit = controls.find(({ field }) => field.path === fault.field);
    if (!culprit) return { error: messageOf(error) };
    // The library saw a number or a flag, where the person sees what they typed or ticked.
    const subject = {
      lines: `"${fault.value}"`,
      text: `"${culprit.get().trim()}"`,
      checkbox: 'This',
      choice: 'This',
    };
    return { error: `${subject[culprit.field.kind]} ${fault.reason}.`, culprit };
  }
}

export function attachGenerator(workspace: Workspace): void {
  const [dialog, form, preview] = [byId<HTMLDialogElement>('generator'), byId('policy'), byId('preview')];
  const [use, copy] = [byId<HTMLButtonElement>('use-generated'), byId<HTMLButtonElement>('copy-generated')];
  const status = byId('generator-status');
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
    setText(status, '');
    use.disabled = copy.disabled = text === undefined;
  }

  async function copyResult(): Promise<void> {
    try {
      await navigator.clipboard.writeText(preview.textContent);
      setText(status, 'Copied. Use it as the whole file: added to another, it can undo that file’s rules.');
    } catch {
      getSelection()?.selectAllChildren(preview);
      setText(status, 'The browser refused to copy. The text is selected, so copy it yourself.');
    }
    status.scrollIntoView({ block: 'nearest' });
  }

  const recall = rememberForm(controls, update);
  byId('generate').addEventListener('click', () => {
    recall();
    dialog.showModal();
  });
  byId('close-generator').addEventListener('click', () => dialog.close());
  byId('amend-instead').addEventListener('click', () => {
    dialog.close();
    byId('crawlers-tab').click();
    byId('crawlers-tab').focus();
  });
  copy.addEventListener('click', copyResult);
  use.addEventListener('click', () => {
    dialog.close();
    // Even an untouched sample is kept, so that there is always a way back.
    workspace.touch();
    workspace.openFile({ name: 'Generated file', text: preview.textContent });
  });
}

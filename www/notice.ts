// The page's one message, with what can be done about it.
import { button, byId } from './dom.js';
import { messageOf } from './words.js';

const [text, actions] = byId('notice').children as unknown as [HTMLElement, HTMLElement];

export function dismiss(): void {
  text.replaceChildren();
  actions.replaceChildren();
}

export interface Offer {
  label: string;
  run(): unknown;
}

export function notify(message: string, ...offers: Offer[]): void {
  text.textContent = message;
  actions.replaceChildren(
    ...offers.map(({ label, run }) => button('', run, label)),
    button('', dismiss, 'Dismiss'),
  );
}

/** Runs a task, and says why if it fails. Returns whether it worked. */
export async function attempt(failure: string, task: () => unknown): Promise<boolean> {
  try {
    await task();
    return true;
  } catch (error) {
    notify(`${failure} ${messageOf(error)}`);
    return false;
  }
}

// The page's one message, with what can be done about it.
import { button, byId } from './dom.js';
import { messageOf } from './words.js';

const [text, actions] = byId('notice').children as unknown as [HTMLElement, HTMLElement];

/** Long enough to read a message and reach for its buttons. */
const BRIEF_MS = 12_000;
let timer = 0;

export function dismiss(): void {
  clearTimeout(timer);
  text.replaceChildren();
  actions.replaceChildren();
}

export interface Offer {
  label: string;
  run(): unknown;
}

export function notify(message: string, ...offers: Offer[]): void {
  clearTimeout(timer);
  text.textContent = message;
  actions.replaceChildren(
    ...offers.map(({ label, run }) => button('', run, label)),
    button('', dismiss, 'Dismiss'),
  );
}

/** For news that nobody needs to act on. It covers part of the page, so it goes by itself. */
export function mention(message: string, ...offers: Offer[]): void {
  notify(message, ...offers);
  timer = setTimeout(dismiss, BRIEF_MS);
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

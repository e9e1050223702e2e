// What a run could not do. It goes on with the rest, and its exit status owns up to the gap.
import { Exit } from '../exit.js';
import { messageOf } from '../../project/errors.js';
import { complain, errors, hasLostMessages, note } from './streams.js';
import { printable } from './text.js';

let hasGap = false;
let hasDoubt = false;

/** Something was left unchecked, so the run cannot pass. */
export function noteGap(message: string): void {
  hasGap = true;
  note(message);
}

/** Something that may well be meant, and that only `--strict` does not let pass. */
export function noteDoubt(message: string): void {
  hasDoubt = true;
  note(message);
}

export function reportError(error: unknown): void {
  const message = messageOf(error);
  errors.push(message);
  complain(`robotlens: ${printable(message)}\n`);
}

/** Runs a step for each input, and gives the results of those that did not fail. */
export async function tryEach<T, R>(inputs: Iterable<T>, step: (input: T) => R | Promise<R>): Promise<R[]> {
  const results = [];
  for (const input of inputs) {
    try {
      results.push(await step(input));
    } catch (error) {
      reportError(error);
    }
  }
  return results;
}

/** `status` is the result for what was checked. */
export function finalStatus(status: Exit, isStrict: boolean): Exit {
  if (errors.length > 0 || hasLostMessages()) return Exit.CouldNotCheck;
  if (status !== Exit.Fine || !(hasGap || (hasDoubt && isStrict))) return status;
  const cause = hasGap ? 'Not everything was checked' : '--strict does not let this pass';
  complain(`robotlens: ${cause}. See the notes above.\n`);
  return Exit.CouldNotCheck;
}

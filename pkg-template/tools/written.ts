// What the writers of files share.
import { guarded } from '../runtime/instance.js';
import type { Fault } from './policy.js';

type Written = { text: string } | { refusal: string; tooLarge: boolean; fault?: Fault };

/** The text that the module wrote. Its refusal is thrown. */
export function written(write: () => Written): string {
  const answer = guarded(write);
  if ('text' in answer) return answer.text;
  throw Object.assign(new (answer.tooLarge ? RangeError : TypeError)(answer.refusal), answer.fault);
}

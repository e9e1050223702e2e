// What the writers of files share.
import { guarded } from '../runtime/instance.js';

type Written = { text: string } | { refusal: string; tooLarge: boolean };

/** The text that the module wrote. Its refusal is thrown. */
export function written(write: () => Written): string {
  const answer = guarded(write);
  if ('text' in answer) return answer.text;
  throw new (answer.tooLarge ? RangeError : TypeError)(answer.refusal);
}

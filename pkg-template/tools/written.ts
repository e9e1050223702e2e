// What the writers of files share.
import { guarded } from '../runtime/instance.js';

/** The text that the module wrote. Its refusal is thrown. */
export function written(write: () => string | [message: string, tooLarge: boolean]): string {
  const answer = guarded(write);
  if (typeof answer === 'string') return answer;
  throw new (answer[1] ? RangeError : TypeError)(answer[0]);
}

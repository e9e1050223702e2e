// What the writers of files share.
import { guarded } from '../runtime/instance.js';
import type { Fault } from './policy.js';

export type Refused = { refusal: string; tooLarge: boolean; fault?: Fault };
type Written = { text: string } | Refused;

export const refusalOf = ({ refusal, tooLarge, fault }: Refused): Error =>
  Object.assign(new (tooLarge ? RangeError : TypeError)(refusal), fault);

/** The text that the module wrote. Its refusal is thrown. */
export function written(write: () => Written): string {
  const answer = guarded(write);
  if ('text' in answer) return answer.text;
  throw refusalOf(answer);
}

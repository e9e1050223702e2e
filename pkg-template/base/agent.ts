// An agent as an argument.
import { checkString } from './checks.js';
import { describe } from './describe.js';
import { limits, sizeText } from './limits.js';

export function checkAgent(agent: unknown): string {
  const text = checkString(agent, 'agent');
  if (text.length <= limits.urlBytes) return text;
  throw new RangeError(
    `The agent ${describe(text)} is longer than ${sizeText(limits.urlBytes)}. Shorten it.`,
  );
}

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

/** For a question about one crawler, in which `@ai` would pass for an unknown one. */
export function checkOneAgent(agent: unknown): string {
  const text = checkAgent(agent);
  if (!/^\s*@[\w-]*\s*$/.test(text)) return text;
  throw new TypeError(`The agent ${describe(text)} is not one crawler. Name one, such as "GPTBot".`);
}

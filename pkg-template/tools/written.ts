// What the writers of files share.
import { describe } from '../api/arguments.js';
import { guarded } from '../runtime/instance.js';

/** The text that the module wrote. Its refusal is thrown. */
export function written(write: () => string | [message: string, tooLarge: boolean]): string {
  const answer = guarded(write);
  if (typeof answer === 'string') return answer;
  throw new (answer[1] ? RangeError : TypeError)(answer[0]);
}

/** Refuses unknown fields, since a misspelt one would silently leave a rule out. */
export function checkFields<T extends object>(value: T, what: string, known: readonly string[]): T {
  if (typeof value !== 'object' || value === null || Symbol.iterator in value)
    throw new TypeError(`The ${what} is ${describe(value)}. Pass a plain object.`);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return value;
  throw new TypeError(`The ${what} has the unknown field ${describe(unknown)}. Use ${known.join(', ')}.`);
}

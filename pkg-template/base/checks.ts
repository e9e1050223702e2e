// Checks that an argument has the right type.
import { describe, tagOf } from './describe.js';

export function checkString(value: unknown, what: string): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`The ${what} is ${describe(value)}. Pass a string.`);
}

export function checkArray<T>(value: readonly T[], what: string): readonly T[] {
  if (Array.isArray(value)) return value;
  throw new TypeError(`The ${what} is ${describe(value)}. Pass an array.`);
}

export function checkStrings(value: readonly string[], what: string): string[] {
  return Array.from(checkArray(value, what), (item, i) => checkString(item, `entry ${i} of the ${what}`));
}

/** An object of options with any names, which may be left out. */
export function checkRecord<T extends object>(options: T | undefined): Partial<T> {
  if (options === undefined) return {};
  if (options?.constructor === Object || tagOf(options) === 'Object') return options;
  throw new TypeError(`The options are ${describe(options)}. Pass a plain object.`);
}

/** Refuses unknown options, since a misspelt one would silently do nothing. */
export function checkOptions<T extends object>(
  options: T | undefined,
  known: readonly (keyof T)[],
): Partial<T> {
  const checked = checkRecord(options);
  for (const name in checked) {
    if (!known.includes(name))
      throw new TypeError(`The option ${describe(name)} is unknown. Use ${known.join(', ')}.`);
  }
  return checked;
}

/** Like `checkOptions`, for an object that is required and has a name. */
export function checkFields<T extends object>(value: T, what: string, known: readonly string[]): T {
  if (typeof value !== 'object' || value === null || Symbol.iterator in value)
    throw new TypeError(`The ${what} is ${describe(value)}. Pass a plain object.`);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return value;
  throw new TypeError(`The ${what} has the unknown field ${describe(unknown)}. Use ${known.join(', ')}.`);
}

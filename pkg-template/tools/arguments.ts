// Checks the arguments that only the tools take.
import { describe } from '../api/arguments.js';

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

export function checkRange(from: number, to: number, length: number): void {
  for (const offset of [from, to]) {
    if (!Number.isInteger(offset))
      throw new TypeError(`The offset is ${describe(offset)}. Pass a whole number.`);
  }
  if (from < 0 || from > to || to > length) {
    throw new RangeError(
      `The range ${from} to ${to} is not in the text. Pass ascending offsets from 0 to ${length}.`,
    );
  }
}

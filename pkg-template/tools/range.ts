import { describe } from '../base/describe.js';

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

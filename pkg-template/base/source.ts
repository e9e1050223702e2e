// A robots.txt file as an argument.
import { describe, tagOf } from './describe.js';
import { limits, sizeText } from './limits.js';

/** The source as a string or as a view of the caller's bytes. */
export function sourceData(source: string | Uint8Array | ArrayBuffer): string | Uint8Array {
  let data: string | Uint8Array;
  if (typeof source === 'string' || tagOf(source) === 'Uint8Array') data = source as string | Uint8Array;
  else if (tagOf(source) === 'ArrayBuffer') data = new Uint8Array(source);
  else
    throw new TypeError(
      `The robots.txt is ${describe(source)}. Pass a string, a Uint8Array or an ArrayBuffer.`,
    );
  if (data.length > limits.fileBytes) throw fileTooLarge();
  return data;
}

export const fileTooLarge = () =>
  new RangeError(`The robots.txt is larger than ${sizeText(limits.fileBytes)}. Pass only its start.`);

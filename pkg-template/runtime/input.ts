// Copies text into the module's input buffer.
import { reserve } from '#glue';
import { generation, guarded, memory } from './instance.js';

const MIN_CAPACITY = 1 << 17;

const encoder = new TextEncoder();
let view = new Uint8Array(0);
let viewGeneration = -1;
let capacity = 0;

/** The input buffer, with room for `length` bytes. Growing it loses what it held. */
export function buffer(length: number): Uint8Array {
  // A view is emptied when memory grows.
  return view.length > length && viewGeneration === generation ? view : renew(length);
}

function renew(length: number): Uint8Array {
  if (viewGeneration !== generation) capacity = MIN_CAPACITY;
  const wanted = length < capacity ? capacity : Math.ceil(length * 1.25);
  const address = guarded(() => reserve(wanted));
  capacity = wanted;
  viewGeneration = generation;
  return (view = new Uint8Array(memory().buffer, address, capacity));
}

/** Writes `text` as UTF-8, and returns its length in bytes. */
export function write(text: string): number {
  const { read, written } = encoder.encodeInto(text, buffer(text.length));
  if (read === text.length) return written;
  return encoder.encodeInto(text, buffer(written + 3 * (text.length - read))).written;
}

/** Writes two texts back to back, and returns where each ends. */
export function writePair(first: string | Uint8Array, second: string | Uint8Array): [number, number] {
  const most = (part: string | Uint8Array) => part.length * (typeof part === 'string' ? 3 : 1);
  const target = buffer(most(first) + most(second));
  const put = (part: string | Uint8Array, at: number) => {
    if (typeof part !== 'string') target.set(part, at);
    else if (part) return at + encoder.encodeInto(part, at ? target.subarray(at) : target).written;
    return at + part.length;
  };
  const middle = put(first, 0);
  return [middle, put(second, middle)];
}

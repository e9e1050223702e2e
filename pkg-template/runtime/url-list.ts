// Hands a list of URLs to the module in pieces.
import { MAX_URL_BYTES, describe, hrefOf } from '../api/arguments.js';
import { buffer, words, write, writeAt } from './input.js';

const MAX_URLS = 5_000_000;
const MAX_TOTAL = 512 << 20;
/** Small enough to stay in the processor's cache. */
const PIECE_LENGTH = 1 << 16;
const PIECE_URLS = 1024;

/** Splits a list into pieces of strings. Throws unless it is a list within the limits. */
export function piecesOf(urls: readonly unknown[]): Iterable<readonly string[]> {
  if (!Array.isArray(urls)) throw new TypeError(`The URL list is ${describe(urls)}. Pass an array.`);
  if (urls.length > MAX_URLS) {
    throw new RangeError(`The list has ${urls.length} URLs, more than ${MAX_URLS}. Split it.`);
  }
  let total = 0;
  let onlyStrings = true;
  for (let i = 0; i < urls.length; i++) {
    const url: unknown = urls[i];
    if (typeof url === 'string') total += url.length;
    else onlyStrings = false;
  }
  if (total > MAX_TOTAL) throw new RangeError(`The list has ${total} characters, more than 512 MiB. Split it.`);
  return onlyStrings && total < PIECE_LENGTH && urls.length <= PIECE_URLS ? [urls] : split(urls);
}

function* split(urls: readonly unknown[]): Iterable<string[]> {
  for (let next = 0; next < urls.length; ) {
    const piece = [];
    for (let length = 0; length < PIECE_LENGTH && piece.length < PIECE_URLS && next < urls.length; next++) {
      const url = urls[next];
      const text = typeof url === 'string' ? url : hrefOf(url);
      // The empty string stands for any invalid URL.
      const kept = text === undefined || text.length > MAX_URL_BYTES ? '' : text;
      piece.push(kept);
      length += kept.length;
    }
    yield piece;
  }
}

/** Writes a piece: its URLs back to back, and then where each ends. Returns the length of it all. */
export function writePiece(piece: readonly string[]): number {
  const text = piece.join('');
  const target = buffer(3 * text.length + 4 * piece.length + 4);
  const isAscii = write(text) === text.length;
  // Past where the text can reach, if it has to be written again.
  const table = (isAscii ? text.length : 3 * text.length) + 3 >> 2;
  const ends = words();
  for (let i = 0, end = 0; i < piece.length; i++) {
    ends[table + i] = end = isAscii ? end + piece[i]!.length : writeAt(piece[i]!, target, end);
  }
  return 4 * (table + piece.length);
}

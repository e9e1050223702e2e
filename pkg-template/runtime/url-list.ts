// Hands a list of URLs to the module in pieces.
import { MAX_URL_BYTES, describe, hrefOf } from '../api/arguments.js';
import { buffer, words, write, writeAt } from './input.js';

const MAX_URLS = 5_000_000;
const MAX_TOTAL = 512 << 20;
/** Small enough to stay in the processor's cache. */
const PIECE_LENGTH = 100_000;

/** How much of the limits a growing list has used. */
export interface Tally {
  urls: number;
  bytes: number;
}

/** Splits a list into pieces of strings, and adds it to `tally`. Throws unless it is a list within the limits. */
export function piecesOf(urls: readonly unknown[], tally?: Tally): (readonly string[])[] {
  if (!Array.isArray(urls)) throw new TypeError(`The URL list is ${describe(urls)}. Pass an array.`);
  const count = (tally?.urls ?? 0) + urls.length;
  if (count > MAX_URLS) throw new RangeError(`The list has ${count} URLs, more than ${MAX_URLS}. Split it.`);
  const pieces = [];
  let texts: unknown[] = urls;
  let start = 0;
  let total = tally?.bytes ?? 0;
  for (let i = 0, length = 0; i < urls.length; i++) {
    const url: unknown = urls[i];
    if (typeof url === 'string' && url.length <= MAX_URL_BYTES) {
      length += url.length + 4;
      total += url.length;
    } else {
      const href = hrefOf(url) ?? '';
      if (texts === urls) texts = [...urls];
      // The empty string stands for any invalid URL.
      texts[i] = href.length > MAX_URL_BYTES ? '' : href;
      length += href.length + 4;
      total += href.length;
    }
    if (length > PIECE_LENGTH) {
      pieces.push(texts.slice(start, (start = i + 1)));
      length = 0;
    }
  }
  pieces.push(start ? texts.slice(start) : texts);
  // So far `total` counts UTF-16 units, which take up to three bytes each.
  if (tally || 3 * total > MAX_TOTAL) {
    for (const piece of pieces) {
      if (total > MAX_TOTAL) break;
      const text = piece.join('');
      total += write(text) - text.length;
    }
  }
  if (total > MAX_TOTAL) throw new RangeError('The list is larger than 512 MiB. Split it.');
  if (tally) [tally.urls, tally.bytes] = [count, total];
  return pieces as string[][];
}

/** Writes a piece: its URLs back to back, and then where each ends. Returns the length of it all. */
export function writePiece(piece: readonly string[], writeText = write): number {
  const text = piece.join('');
  // With room for the answers too.
  const target = buffer(3 * text.length + 5 * piece.length + 4);
  const oneByteEach = writeText(text) === text.length;
  // Past where the text can reach, if it has to be written again.
  const table = ((oneByteEach ? text.length : 3 * text.length) + 3) >> 2;
  const ends = words();
  for (let i = 0, end = 0; i < piece.length; i++) {
    ends[table + i] = end = oneByteEach ? end + piece[i]!.length : writeAt(piece[i]!, target, end);
  }
  return 4 * (table + piece.length);
}

// Hands a list of URLs to the module in pieces.
import { checkArray } from '../base/checks.js';
import { limits, sizeText } from '../base/limits.js';
import { hrefOf } from '../base/url.js';
import { buffer, words, write, writeAt } from './input.js';

/** Small enough to stay in the processor's cache. */
const PIECE_LENGTH = 100_000;

/** How much of the limits a growing list has used. */
export interface Tally {
  urls: number;
  bytes: number;
}

/** Splits a list into pieces of strings, and adds it to `tally`. Throws unless it is a list within the limits. */
export function piecesOf(urls: readonly unknown[], tally?: Tally): (readonly string[])[] {
  checkArray(urls, 'URL list');
  const count = (tally?.urls ?? 0) + urls.length;
  if (count > limits.listUrls)
    throw new RangeError(`The list has ${count} URLs, more than ${limits.listUrls}. Split it.`);
  const pieces = [];
  let texts = urls as unknown[];
  let start = 0;
  let total = tally?.bytes ?? 0;
  for (let i = 0, length = 0; i < urls.length; i++) {
    const url: unknown = urls[i];
    if (typeof url === 'string' && url.length <= limits.urlBytes) {
      length += url.length + 4;
      total += url.length;
    } else {
      const href = hrefOf(url) ?? '';
      if (texts === urls) texts = [...urls];
      // The empty string stands for any invalid URL.
      texts[i] = href.length > limits.urlBytes ? '' : href;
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
  if (tally || 3 * total > limits.listBytes) {
    for (const piece of pieces) {
      if (total > limits.listBytes) break;
      const text = piece.join('');
      total += write(text) - text.length;
    }
  }
  if (total > limits.listBytes)
    throw new RangeError(`The list is larger than ${sizeText(limits.listBytes)}. Split it.`);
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

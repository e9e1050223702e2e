// Hands a list of URLs to the module in pieces, each one string with a URL per line.
import { MAX_URL_BYTES, describe, hrefOf } from '../api/arguments.js';

const MAX_URLS = 5_000_000;
const MAX_TOTAL = 512 << 20;
/** Small enough to stay in the processor's cache. */
const PIECE = 1 << 16;

/** Throws unless `urls` is a list within the limits. Returns whether it is one piece of strings as it is. */
function checkList(urls: readonly unknown[]): boolean {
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
  if (total > MAX_TOTAL)
    throw new RangeError(`The list has ${total} characters, more than 512 MiB. Split it.`);
  return onlyStrings && total < PIECE && urls.length > 0;
}

/** An entry as a line. The empty line is an invalid URL. */
function lineOf(url: unknown): string {
  const text = typeof url === 'string' ? url : (hrefOf(url) ?? '');
  return text.length > MAX_URL_BYTES ? '' : text;
}

/**
 * Calls `take` with each piece, the number of URLs in it, and the index of the first. `take` returns
 * false, and keeps nothing, if it finds more lines than that.
 */
export function eachPiece(
  urls: readonly unknown[],
  take: (lines: string, count: number, first: number) => boolean,
): void {
  const send = (piece: readonly string[], first: number) =>
    take(piece.join('\n'), piece.length, first) ||
    // To a URL parser, a tab is as good as a line feed.
    take(piece.map((url) => url.replaceAll('\n', '\t')).join('\n'), piece.length, first);
  if (checkList(urls)) return void send(urls as string[], 0);
  for (let first = 0, next = 0; first < urls.length; first = next) {
    const piece = [];
    for (let size = 0; size < PIECE && next < urls.length; next++) {
      const line = lineOf(urls[next]);
      piece.push(line);
      size += line.length + 1;
    }
    send(piece, first);
  }
}

// Turns a source into text whose lines end in LF or CRLF.
import { Inflate } from 'pako';
import { describe } from '../base/describe.js';
import { limits, sizeText } from '../base/limits.js';
import { listInZip } from './zip.js';

const UTF_16_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
const LONE_CR = /\r(?!\n)/g;

const tooLarge = (verb: string, limit: number) =>
  new RangeError(`The list ${verb} more than ${sizeText(limit)}. Split it.`);

/** Feeds each piece of a gzip's content to `take`, and stops at the limit. */
function inflate(bytes: Uint8Array, limit: number, take?: (piece: Uint8Array, at: number) => void): number {
  const inflater = new Inflate();
  let length = 0;
  inflater.onData = (piece: Uint8Array) => {
    if (length + piece.length > limit) throw tooLarge('expands to', limit);
    take?.(piece, length);
    length += piece.length;
  };
  inflater.push(bytes, true);
  if (inflater.err || !inflater.ended) {
    throw new Error('The gzip file is cut short or damaged. Download or compress it again.');
  }
  return length;
}

/** Measures first, so that a file that expands too far is refused without being held. */
function gunzip(bytes: Uint8Array, limit: number): Uint8Array {
  const content = new Uint8Array(inflate(bytes, limit));
  inflate(bytes, limit, (piece, at) => content.set(piece, at));
  return content;
}

function bytesOf(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  // Unlike `instanceof`, this knows a buffer from another realm.
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]') {
    return new Uint8Array(source as ArrayBuffer);
  }
  throw new TypeError(`The list is ${describe(source)}. Pass a string, a Uint8Array or an ArrayBuffer.`);
}

function decodeBytes(bytes: Uint8Array, limit: number): string {
  if (bytes.length > limit) throw tooLarge('takes', limit);
  const startsWith = (...mark: number[]) => mark.every((byte, i) => bytes[i] === byte);
  const content = startsWith(0x1f, 0x8b)
    ? gunzip(bytes, limit)
    : startsWith(0x50, 0x4b, 3, 4)
      ? listInZip(bytes, limit)
      : bytes;
  return new TextDecoder(UTF_16_MARKS[content.subarray(0, 2).join()]).decode(content);
}

/** Some tools fill a file's last block with NULs, and DOS's `copy` ends it with Ctrl+Z. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && '\0\x1a'.includes(text[end - 1]!)) end--;
  return text.slice(0, end);
}

/** A list's text, as `readUrls` sees it. Bytes that are not UTF-8 become U+FFFD, which gets their row skipped. */
export function listText(
  source: string | Uint8Array | ArrayBuffer,
  options?: { maxBytes?: number | undefined },
): string {
  const limit = Math.min(options?.maxBytes ?? Infinity, limits.listBytes);
  if (!(limit > 0))
    throw new TypeError(`The option maxBytes is ${describe(options?.maxBytes)}. Pass a number above 0.`);
  const whole =
    typeof source === 'string' ? source.replace(/^\uFEFF/, '') : decodeBytes(bytesOf(source), limit);
  if (whole.length > limit) throw tooLarge('takes', limit);
  const text = withoutPadding(whole);
  if (text.startsWith('{\\rtf')) {
    throw new Error(
      'The list is rich text (RTF). Save it as plain text: in TextEdit, Format > Make Plain Text.',
    );
  }
  if (text.includes('\0') || text.startsWith('%PDF-')) {
    throw new Error(
      'The list holds binary data, as a workbook or UTF-16 with no byte order mark does. Save it as CSV in UTF-8.',
    );
  }
  return text.includes('\r') ? text.replace(LONE_CR, '\n') : text;
}

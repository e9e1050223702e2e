// Copies text into the module's input buffer.
import { reserve } from '#glue';
import { generation, guarded, memory } from './instance.js';

const MIN_CAPACITY = 1 << 17;
/** In Chromium, a call to `encodeInto` costs as much as copying this many characters one by one. */
const LOOP_BELOW = 150;

interface NodeBuffer extends Uint8Array {
  latin1Write(text: string, at: number, length: number): number;
  ucs2Write(text: string): number;
}

// Reached through `globalThis`, or bundlers would add a polyfill.
const { Buffer: NodeBuffer } = globalThis as unknown as {
  Buffer?: Function & { from(memory: ArrayBuffer, start: number, length: number): NodeBuffer };
};
/** Whether the host has Node's fastest way to copy a string. */
const hasLatin1Write = Boolean(NodeBuffer?.prototype.latin1Write);
/** V8 answers this at once for a string that it stores as Latin-1. */
const WIDE = /[^\0-\xff]/;

const encoder = new TextEncoder();
let view = new Uint8Array(0);
let wordView = new Uint32Array(0);
let nodeView: NodeBuffer | undefined;
let viewGeneration = -1;
let capacity = 0;

/** The input buffer, with room for `length` bytes. Growing it loses what it held. */
export function buffer(length: number): Uint8Array {
  // A view is emptied when memory grows.
  return view.length > length && viewGeneration === generation ? view : renew(length);
}

/** What `buffer` last returned, as 32-bit numbers. */
export const words = (): Uint32Array => wordView;

function renew(length: number): Uint8Array {
  if (viewGeneration !== generation) capacity = MIN_CAPACITY;
  const wanted = length < capacity ? capacity : Math.ceil(length * 1.25);
  const address = guarded(() => reserve(wanted));
  capacity = wanted;
  viewGeneration = generation;
  if (hasLatin1Write) nodeView = NodeBuffer!.from(memory().buffer, address, capacity);
  wordView = new Uint32Array(memory().buffer, address, capacity >> 2);
  return (view = new Uint8Array(memory().buffer, address, capacity));
}

/** Writes `text` as UTF-8, and returns its length in bytes. */
export function write(text: string): number {
  const target = buffer(3 * text.length);
  return text.length < LOOP_BELOW && !hasLatin1Write
    ? writeAt(text, target, 0)
    : encoder.encodeInto(text, target).written;
}

/** As `Encoding` in src/wasm/main/encoding.rs. */
export const Written = { Utf8: 0, Latin1: 1, Utf16: 2, Bytes: 3 } as const;

/** How `writeQuickly` or `writeFile` last wrote. */
export let written: number = Written.Utf8;

/** Like `write`, but as Latin-1 where that is faster. */
export function writeQuickly(text: string): number {
  written = hasLatin1Write && !WIDE.test(text) ? Written.Latin1 : Written.Utf8;
  if (written === Written.Utf8) return write(text);
  buffer(text.length);
  return nodeView!.latin1Write(text, 0, text.length);
}

/** Writes a URL as `writeQuickly` does and then an ASCII text, and returns where the URL ends. */
export function writeWithAscii(url: string, ascii: string): number {
  const target = buffer(3 * url.length + ascii.length);
  const middle = writeQuickly(url);
  if (hasLatin1Write) nodeView!.latin1Write(ascii, middle, ascii.length);
  else encoder.encodeInto(ascii, target.subarray(middle));
  return middle;
}

/** Writes short text at an offset, and returns where it ends. */
export function writeAt(text: string, target: Uint8Array, at: number): number {
  let all = 0;
  for (let i = 0; i < text.length; i++) all |= target[at + i] = text.charCodeAt(i);
  return at + (all < 128 ? text.length : encoder.encodeInto(text, target.subarray(at)).written);
}

/** Where the first part of the last pair ended. */
export let pairMiddle = 0;

/** Writes a file and then a short text, and returns where they end. */
export function writePair(first: string | Uint8Array, second: string): number {
  const isText = typeof first === 'string';
  const target = buffer((isText ? 3 : 1) * first.length + 3 * second.length);
  if (!isText) target.set(first);
  pairMiddle = isText ? encoder.encodeInto(first, target).written : first.length;
  return writeAt(second, target, pairMiddle);
}

/** As `writePair`, but a text goes in whichever encoding is fastest. */
export function writeFile(file: string | Uint8Array, origin: string): number {
  if (typeof file !== 'string' || !hasLatin1Write) {
    written = typeof file === 'string' ? Written.Utf8 : Written.Bytes;
    return writePair(file, origin);
  }
  const target = buffer(2 * file.length + 3 * origin.length);
  written = WIDE.test(file) ? Written.Utf16 : Written.Latin1;
  pairMiddle =
    written === Written.Utf16 ? nodeView!.ucs2Write(file) : nodeView!.latin1Write(file, 0, file.length);
  return writeAt(origin, target, pairMiddle);
}

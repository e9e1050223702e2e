// A draft's file as bytes. The editor holds only text, so each line that is still as it was loaded gets its
// own bytes and line end back.
import { diffArrays } from 'diff';
import { fromByteString, toByteString } from './byte-string.js';
import type { Draft } from './draft.js';

/** `raw` and `end` are in the file's own units: bytes, or for UTF-16 code units. */
interface Line {
  text: string;
  raw: string;
  end: string;
}

interface Encoding {
  /** The loaded file in its units, after any byte order mark. */
  body: string;
  toUnits(text: string): string;
  toBytes(units: string): Uint8Array<ArrayBuffer>;
}

const LINE_END = /(\r\n?|\n)/;
const NOT_ASCII = /\P{ASCII}+/gu;
const UTF_8_MARK = '\xef\xbb\xbf';
const [UTF_16_LE_MARK, UTF_16_BE_MARK] = ['\xff\xfe', '\xfe\xff'];
/** The comparison is quadratic in the lines that differ. Past this, lines are told by their text alone. */
const MAX_DIFFERENCES = 2000;

const utf8 = (text: string) => text.replace(NOT_ASCII, (run) => toByteString(new TextEncoder().encode(run)));

/** What a draft keeps of a file beside its text. */
export function bytesField(file: Uint8Array, text: string): string {
  const bytes = toByteString(file);
  return bytes === utf8(text) ? '' : btoa(bytes);
}

export const isUtf16 = ({ bytes }: Pick<Draft, 'bytes'>) =>
  [UTF_16_LE_MARK, UTF_16_BE_MARK].includes(atob(bytes.slice(0, 4)).slice(0, 2));

function utf16Bytes(units: string, littleEndian: boolean): Uint8Array<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(2 * units.length));
  for (let i = 0; i < units.length; i++) view.setUint16(2 * i, units.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

function encodingOf({ loaded, bytes }: Pick<Draft, 'loaded' | 'bytes'>): Encoding {
  const file = bytes ? atob(bytes) : utf8(loaded);
  if (isUtf16({ bytes })) {
    const toBytes = (units: string) => utf16Bytes(`\ufeff${units}`, file.startsWith(UTF_16_LE_MARK));
    return { body: loaded, toUnits: (text) => text, toBytes };
  }
  const mark = bytes && file.startsWith(UTF_8_MARK) ? UTF_8_MARK : '';
  return { body: file.slice(mark.length), toUnits: utf8, toBytes: (units) => fromByteString(mark + units) };
}

function linesOf(loaded: string, body: string): Line[] {
  const [texts, raws] = [loaded.split(LINE_END), body.split(LINE_END)];
  return texts.flatMap((text, i) => (i % 2 ? [] : [{ text, raw: raws[i]!, end: raws[i + 1] ?? '' }]));
}

/** For each line of `after`, the line of `before` that it is, whether in place or moved. */
function untouchedLines(before: string[], after: string[]): (number | undefined)[] {
  const sources = Array.from<number | undefined>({ length: after.length });
  // Among equal lines, such as empty ones, only their distance from the ends tells which one was edited.
  let [from, oldEnd, newEnd] = [0, before.length, after.length];
  for (; from < Math.min(oldEnd, newEnd) && before[from] === after[from]; from++) sources[from] = from;
  while (from < Math.min(oldEnd, newEnd) && before[oldEnd - 1] === after[newEnd - 1])
    sources[--newEnd] = --oldEnd;
  const changes =
    diffArrays(before.slice(from, oldEnd), after.slice(from, newEnd), { maxEditLength: MAX_DIFFERENCES }) ??
    [];
  let to = from;
  for (const { added, removed, count } of changes) {
    if (!added && !removed) for (let i = 0; i < count; i++) sources[to + i] = from + i;
    if (!added) from += count;
    if (!removed) to += count;
  }
  const placed = new Set(sources);
  const spare = new Map<string, number[]>();
  for (let i = before.length - 1; i >= 0; i--) {
    if (placed.has(i)) continue;
    if (!spare.has(before[i]!)) spare.set(before[i]!, []);
    spare.get(before[i]!)!.push(i);
  }
  return sources.map((source, i) => source ?? spare.get(after[i]!)?.pop());
}

/** Letters that were not UTF-8 all show as U+FFFD, so they keep their bytes only if none of them changed. */
function editedLine(text: string, old: Line, { toUnits }: Encoding): string {
  const runsOf = (line: string) => line.match(NOT_ASCII) ?? [];
  if (String(runsOf(text)) !== String(runsOf(old.text))) return toUnits(text);
  const raws = runsOf(old.raw).values();
  return text.replace(NOT_ASCII, () => raws.next().value!);
}

export function contentOf(draft: Pick<Draft, 'text' | 'loaded' | 'bytes'>): Uint8Array<ArrayBuffer> {
  const encoding = encodingOf(draft);
  const old = linesOf(draft.loaded, encoding.body);
  const texts = draft.text.split(/\r\n?|\n/);
  const sources = untouchedLines(
    old.map(({ text }) => text),
    texts,
  );
  const kept = new Set(sources);
  let [at, end] = [-1, old[0]!.end || '\n'];
  const lines = texts.map((text, i) => {
    // A changed line stands for the next line that is gone, and a new one takes after the line above it.
    at = sources[i] ?? (at + 1 < old.length && !kept.has(at + 1) ? at + 1 : at);
    const source = old[Math.max(at, 0)]!;
    const raw = sources[i] === undefined ? editedLine(text, source, encoding) : source.raw;
    // After a lone CR, an empty line's LF would read as the rest of that line end.
    end = end === '\r' && raw === '' && source.end === '\n' ? '\r\n' : source.end || end;
    return i < texts.length - 1 ? raw + end : raw;
  });
  return encoding.toBytes(lines.join(''));
}

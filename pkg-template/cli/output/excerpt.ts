// A line of source with carets under a part of it.
import { printable } from './text.js';

const CONTEXT = 40;
const MAX_MARKED = 80;
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/gu;

const visible = (text: string) => printable(text.replaceAll('\t', ' '));
const widthOf = (text: string) => [...text.replace(/\p{Mn}/gu, '').replace(WIDE, '  ')].length;

export function excerpt(line: string, from: number, length: number) {
  const start = Math.max(from - CONTEXT, 0);
  const to = from + Math.min(length, MAX_MARKED);
  const before = (start > 0 ? '…' : '') + visible(line.slice(start, from));
  const marked = visible(line.slice(from, to));
  const after = visible(line.slice(to, to + CONTEXT)) + (to + CONTEXT < line.length ? '…' : '');
  return {
    shown: before + marked + after,
    indent: ' '.repeat(widthOf(before)),
    carets: '^'.repeat(widthOf(marked) || 1),
  };
}

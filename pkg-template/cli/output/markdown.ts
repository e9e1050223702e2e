// Markdown for GitHub, in which users' text stays text.
import { number, printable } from './text.js';

const MAX_ITEMS = 8;
const MAX_SPAN = 160;
/** GitHub refuses a comment of more than 65,536 characters. The rest is room for what a workflow adds. */
const MAX_BYTES = 60_000;
const CUT = '\nThis comment is cut short. `robotlens diff` prints every change.\n';

/** A code span, in which nothing is a mention, a link or HTML. Not for a table, where `|` would end the cell. */
export function code(text: string): string {
  const characters = Array.from(printable(text.slice(0, 2 * MAX_SPAN + 2)));
  const shown = characters.slice(0, MAX_SPAN).join('') + (characters.length > MAX_SPAN ? '…' : '');
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, gap] = ['`'.repeat(longestRun + 1), longestRun > 0 || shown === '' ? ' ' : ''];
  return fence + gap + shown + gap + fence;
}

export const paragraph = (...lines: string[]) => (lines.length > 0 ? [...lines, ''] : []);

export function list<T>(items: T[], show: (item: T) => string): string[] {
  const more = items.length > MAX_ITEMS ? [`- And ${number(items.length - MAX_ITEMS)} more.`] : [];
  return paragraph(...items.slice(0, MAX_ITEMS).map((item) => `- ${show(item)}`), ...more);
}

/** As many whole lines as fit in a comment. */
export function comment(lines: string[]): string {
  let [text, room] = ['', MAX_BYTES - CUT.length];
  for (const line of lines) {
    room -= Buffer.byteLength(line) + 1;
    if (room < 0) return text + CUT;
    text += `${line}\n`;
  }
  return text;
}

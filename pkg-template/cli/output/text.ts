// Turns values from files into text that is safe to show.
import { count, number } from '../../base/numbers.js';
import { printable } from '../../base/printable.js';

export { count, number, printable };

export const json = (value: unknown) => printable(JSON.stringify(value));

export const filesRead = (read: number, named: number) =>
  `${read < named ? `${number(read)} of ` : ''}${count(named, 'file')}`;

export const verdictName = (allowed: boolean) => (allowed ? 'allowed' : 'blocked');

/** `text` is the rule as written. */
export const ruleAt = (line: number | undefined, text: string | null) =>
  line ? `line ${line}${text ? `: ${text}` : ''}` : 'no rule applies';

/** One argument of a command that is to be pasted into a shell. */
export const shellWord = (word: string) =>
  /^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

// GitHub Actions workflow commands. GitHub shows ten of each level for a step, and silently drops the rest.
import { count, number, printable } from './text.js';

type Level = 'error' | 'warning' | 'notice';
type Properties = Record<string, string | number | null | undefined>;

const SHOWN = 10;
const MAX_TITLES = 5;

interface Tally {
  total: number;
  /** The last that fits. It waits, as it gives its place to the sum if more follow. */
  last?: { command: string; logLine: string };
  /** Of those from `last` on. */
  titles: Map<string, number>;
}

const tallies = new Map<Level, Tally>();

function command(level: Level, message: string, properties: Properties): string {
  const listed = Object.entries(properties)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`);
  return `::${`${level} ${listed.join(',')}`.trim()}::${printable(message).replaceAll('%', '%25')}\n`;
}

/** The runner obeys `##[…]` anywhere in a line that is not a command already. */
function logLine(level: Level, message: string, { file, line, title }: Properties): string {
  const place = [file, line].filter(Boolean).join(':');
  const text = [level, place, title, message].filter(Boolean).join(': ');
  return `${printable(text).replaceAll('##[', '##\\u005b')}\n`;
}

/** What to print for a finding: an annotation while GitHub has room, and then a line of the log. */
export function annotation(level: Level, message: string, properties: Properties = {}): string {
  if (!tallies.has(level)) tallies.set(level, { total: 0, titles: new Map() });
  const tally = tallies.get(level)!;
  if (++tally.total < SHOWN) return command(level, message, properties);
  const title = String(properties.title ?? '');
  if (title) tally.titles.set(title, (tally.titles.get(title) ?? 0) + 1);
  const line = logLine(level, message, properties);
  if (tally.total > SHOWN) return (tally.total === SHOWN + 1 ? tally.last!.logLine : '') + line;
  tally.last = { command: command(level, message, properties), logLine: line };
  return '';
}

function sumOf(level: Level, { total, titles }: Tally): string {
  const commonest = [...titles].toSorted(([, a], [, b]) => b - a).slice(0, MAX_TITLES);
  const kinds = commonest.map(([title, times]) => `${title} (${number(times)})`).join(', ');
  const rest = count(total - SHOWN + 1, `more ${level}`);
  return command(level, `${rest} are in this step's log${kinds && `, including ${kinds}`}.`, {});
}

/** The last annotation of each level, to print when the run has no more findings. */
export const lastAnnotations = () =>
  [...tallies]
    .map(([level, tally]) => (tally.total > SHOWN ? sumOf(level, tally) : (tally.last?.command ?? '')))
    .join('');

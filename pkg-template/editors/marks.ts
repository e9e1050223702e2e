// What every editor draws over the visible text, and in which colours.
import type { Range, Session, Token } from 'robotlens/tools';

/** Each colour's default on light and on dark. `--robots-NAME` overrides it. */
export const PALETTE = {
  comment: ['#57606a', '#b1bac4'],
  directive: ['#6639ba', '#d2a8ff'],
  allow: ['#116329', '#7ee787'],
  disallow: ['#b3151f', '#ffa198'],
  agent: ['#0550ae', '#79c0ff'],
  path: ['#1f2328', '#e6edf3'],
  wildcard: ['#953800', '#ffb757'],
  value: ['#0a5c6b', '#8fdbe6'],
  invalid: ['#7d4e00', '#e3b341'],
  dimmed: ['#626a73', '#adb6c0'],
  'blocked-background': ['#ffebe9', '#42191c'],
} as const;
export type Colour = keyof typeof PALETTE;

export const TOKEN_COLOURS: Record<Token['kind'], Colour> = {
  comment: 'comment',
  'user-agent': 'directive',
  allow: 'allow',
  disallow: 'disallow',
  directive: 'directive',
  unknown: 'invalid',
  agent: 'agent',
  path: 'path',
  wildcard: 'wildcard',
  escape: 'wildcard',
  url: 'value',
  number: 'value',
  value: 'value',
  invalid: 'invalid',
};

export const colour = (name: Colour) => `var(--robots-${name}, var(--robots-default-${name}))`;

/** The variables that `colour` falls back on. */
export function defaultColours(pick: (light: string, dark: string) => string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(PALETTE).map(([name, [light, dark]]) => [`--robots-default-${name}`, pick(light, dark)]),
  );
}

const numbers = new Intl.NumberFormat('en');
export const formatCount = (count: number) => numbers.format(count);

export interface Marks {
  tokens: Token[];
  inactive: Range[];
  /** `at` is on the rule's line. */
  counts: { at: number; line: number; label: string }[];
}

/** A number for each of a session's URLs, such as its requests or clicks. */
export interface UrlWeights {
  values: ArrayLike<number>;
  /** Puts a sum into words, such as "40 clicks". */
  describe(sum: number): string;
}

/** For each line up to `last`, the sum over the URLs that it decides. */
function sumsByLine(session: Session, { values }: UrlWeights, last: number): Float64Array {
  const [{ line }, sums] = [session.verdicts(), new Float64Array(last + 1)];
  for (let i = 0; i < line.length; i++) if (line[i]! > 0 && line[i]! <= last) sums[line[i]!]! += values[i]!;
  return sums;
}

export function countsIn(session: Session, from: number, to: number, weights?: UrlWeights): Marks['counts'] {
  const rules = session.urls.length > 0 ? session.decided(from, to) : [];
  // Weights of another length were made for another list.
  const isWeighed = rules.length > 0 && weights?.values.length === session.urls.length;
  const last = rules.reduce((most, { line }) => Math.max(most, line), 0);
  const sums = isWeighed ? sumsByLine(session, weights, last) : undefined;
  const weightOf = (line: number) => (sums ? `, ${weights!.describe(sums[line]!)}` : '');
  return rules.map(({ from: at, line, allow, decides }) => ({
    at,
    line,
    label: `${allow ? 'allows' : 'blocks'} ${formatCount(decides)} ${decides === 1 ? 'URL' : 'URLs'}${decides > 0 ? weightOf(line) : ''}`,
  }));
}

export function marksIn(session: Session, from: number, to: number, weights?: UrlWeights): Marks {
  return {
    tokens: session.tokens(from, to).filter((token) => token.from < token.to),
    inactive: session
      .inactive(from, to)
      .map((group) => ({ from: Math.max(group.from, from), to: Math.min(group.to, to) }))
      .filter((group) => group.from < group.to),
    counts: countsIn(session, from, to, weights),
  };
}

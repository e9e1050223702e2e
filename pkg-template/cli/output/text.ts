// Turns values from files into text that is safe to show.

/** Controls, and the invisible characters that hide or reorder text. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff]/gu;
const NOT_PLAIN = /[^ -~]/;

const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that a terminal shows and does not obey. The escapes are also JSON's. */
export const printable = (text: string) => (NOT_PLAIN.test(text) ? text.replace(UNSAFE, escape) : text);

export const json = (value: unknown) => printable(JSON.stringify(value));

export function csvCell(value: string): string {
  const cell = printable(value).replace(/^(?=\s*[=+@-])/, "'");
  // Some spreadsheets split at semicolons and ignore our quotes, so what follows one is guarded too.
  return /[",;]/.test(cell) ? `"${cell.replace(/;(?=[\s"]*[=+@-])/g, ";'").replaceAll('"', '""')}"` : cell;
}

/** A GitHub Actions workflow command. */
export function annotation(
  level: 'error' | 'warning' | 'notice',
  message: string,
  properties: Record<string, string | number | null | undefined> = {},
): string {
  const listed = Object.entries(properties)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`);
  return `::${`${level} ${listed.join(',')}`.trim()}::${printable(message).replaceAll('%', '%25')}\n`;
}

/** `toLocaleString` would load the locale data, which takes longer than a whole check. */
export const number = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

export const verdictName = (allowed: boolean) => (allowed ? 'allowed' : 'blocked');

export const ruleText = (rule: { allow: boolean; pattern: string }) =>
  `${rule.allow ? 'Allow' : 'Disallow'}: ${rule.pattern}`;

export const ruleAt = (rule: { allow: boolean; pattern: string; line: number } | null) =>
  rule ? `line ${rule.line}: ${ruleText(rule)}` : 'no rule applies';

// The lines of a file that decide a crawler's requests, each with its example paths.
import { paint } from './streams.js';
import { count, printable } from './text.js';

const MAX_RULES = 5;

export function ruleLines<Rule extends { examples: string[] }>(
  rules: Rule[],
  describe: (rule: Rule) => string,
): string {
  const shown = rules.slice(0, MAX_RULES).map((rule) => {
    const paths = rule.examples.map((path) => `      ${paint('dim', printable(path))}\n`).join('');
    return `    ${printable(describe(rule))}\n${paths}`;
  });
  const more = rules.length - MAX_RULES;
  return shown.join('') + (more > 0 ? `    and ${count(more, 'more line')}, which --format json has\n` : '');
}

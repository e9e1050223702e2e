// A cost as text, as GitHub's annotations, and as part of a pull request comment.
import { some } from '../../base/some.js';
import { annotation } from '../output/annotations.js';
import { code, list, paragraph } from '../output/markdown.js';
import { ruleLines } from '../output/rule-lines.js';
import { paint } from '../output/streams.js';
import { printable, verdictName } from '../output/text.js';
import { type Entry, type Show, amountText, entriesOf, rowText, summaryOf, titleOf } from './sentences.js';
import type { Cost } from './types.js';

const lineName = (isLoss: boolean, line: number) => `${isLoss ? '' : 'the old '}line ${line}`;

/** The costliest lines, each with an example. */
function groundsOf({ isLoss, row }: Entry, show: Show): string {
  const rules = row.rules.map(
    ({ line, rule, amount, examples }) =>
      `${amountText(amount)} by ${lineName(isLoss, line)} (${show(rule)}, such as ${show(examples[0]!)})`,
  );
  return rules.length > 0 ? `; ${some(rules)}` : '';
}

export function costText(cost: Cost): string {
  const entries = entriesOf(cost).map((entry) => {
    const { isLoss, row } = entry;
    const verdict = paint(isLoss ? 'red' : 'green', `now ${verdictName(!isLoss)}`);
    const rules = ruleLines(
      row.rules,
      ({ amount, line, rule }) => `${amountText(amount)} by ${lineName(isLoss, line)}: ${rule}`,
    );
    return `  ${verdict} ${rowText(cost, entry, printable)}\n${rules}`;
  });
  return `${paint('bold', titleOf(cost, printable))}\n${entries.join('')}${summaryOf(cost, printable).join('\n')}\n\n`;
}

/** They are notices, so that they take no room from the changes themselves. */
export function costAnnotations(cost: Cost, file: string): string {
  const title = titleOf(cost, String);
  const summary = annotation('notice', summaryOf(cost, String).join(' '), { file, title });
  const rows = entriesOf(cost).map((entry) => {
    const message = `Now ${verdictName(!entry.isLoss)} ${rowText(cost, entry, String)}${groundsOf(entry, String)}`;
    return annotation('notice', message, {
      file,
      title,
      line: entry.isLoss ? entry.row.rules[0]?.line : null,
    });
  });
  return summary + rows.join('');
}

export function costMarkdown(cost: Cost): string[] {
  const show = (entry: Entry) =>
    `**Now ${verdictName(!entry.isLoss)}** ${rowText(cost, entry, code)}${groundsOf(entry, code)}.`;
  const entries = entriesOf(cost);
  return [
    ...paragraph(`#### ${titleOf(cost, code)}`),
    ...paragraph(summaryOf(cost, code).join(' ')),
    ...[true, false].flatMap((side) =>
      list(
        entries.filter(({ isLoss }) => isLoss === side),
        show,
      ),
    ),
  ];
}

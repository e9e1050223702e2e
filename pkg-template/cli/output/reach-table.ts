// How much of the site each major search and AI crawler may fetch.
import type { CrawlerReach } from 'robotlens/audit';
import { caveatOf } from 'robotlens/tools';
import { paint } from './streams.js';
import { number } from './text.js';

export function reachTable(reach: CrawlerReach[]): string {
  const rows = [
    ['Crawler', 'Purpose', 'May reach', ''],
    ...reach.map(({ name, purpose, obeys, allowed, blocked }) => [
      name,
      purpose,
      blocked === 0
        ? 'every page'
        : allowed === 0
          ? 'no page'
          : `${number(allowed)} of ${number(allowed + blocked)} pages`,
      caveatOf({ obeys }) ?? '',
    ]),
  ];
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => row[i]!.length)));
  const [head, ...lines] = rows.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths[i]!))
      .join('  ')
      .trimEnd(),
  );
  return `${paint('bold', head!)}\n${lines.join('\n')}\n\n`;
}

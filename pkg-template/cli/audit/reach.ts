// How much of the site each major search and AI crawler may fetch.
import { type Robots, Status } from 'robotlens';
import { askMajorCrawlers, caveatOf } from 'robotlens/tools';
import { paint } from '../output/streams.js';
import { number } from '../output/text.js';

export function reachOf(robots: Robots, urls: string[]) {
  const countAllowed = (agent: string) =>
    robots.checkAll(urls, agent).filter((status) => status === Status.Allowed).length;
  return askMajorCrawlers(countAllowed)
    .map(({ crawler: { name, purpose, obeys }, answer: allowed }) => ({
      name,
      purpose,
      obeys,
      allowed,
      blocked: urls.length - allowed,
    }))
    .toSorted((a, b) => b.purpose.localeCompare(a.purpose));
}

export function reachTable(reach: ReturnType<typeof reachOf>): string {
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

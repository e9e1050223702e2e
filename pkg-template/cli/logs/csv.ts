// The report on logs as CSV: a row for each crawler, and one for its impostors.
import type { CrawlerRequests, LogReport, Requests } from 'robotlens/logs';
import { csvRow } from 'robotlens/urls';

const HEADINGS = [
  'name',
  'requests',
  'blocked',
  'lines',
  'examples',
  'first',
  'last',
  'fetchedRobots',
  'purpose',
  'impostor',
];

function rowOf({ name, purpose }: CrawlerRequests, visits: Requests, isImpostor: boolean) {
  const { requests, blocked, rules, first, last, fetchedRobots } = visits;
  const lines = rules.map((rule) => `line ${rule.line} (${rule.requests})`).join(', ');
  const examples = rules
    .slice(0, 5)
    .flatMap((rule) => rule.examples)
    .join(' ');
  return [name, requests, blocked, lines, examples, first, last, fetchedRobots, purpose, isImpostor];
}

export function logsCsv({ crawlers }: LogReport): string {
  const rows = crawlers.flatMap((crawler) => [
    rowOf(crawler, crawler, false),
    ...(crawler.impostors?.requests ? [rowOf(crawler, crawler.impostors, true)] : []),
  ]);
  return [HEADINGS, ...rows].map((row) => `${csvRow(row)}\n`).join('');
}

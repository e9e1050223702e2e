// `diff --log`: the real requests that a change would block or admit.
import { parse } from 'robotlens';
import type { CrawlerRequests } from 'robotlens/logs';
import { type LogFlags, readNamedLogs } from '../logs/read.js';
import { someNames } from '../output/crawler-names.js';
import { noteDoubt } from '../output/outcome.js';
import { type CostRow, type LogCost, largestFirst, sumOf } from './types.js';

interface Change {
  before: Uint8Array;
  after: Uint8Array;
  origin: string | undefined;
  /** The names that `--agent` stands for. */
  agents: string[] | undefined;
}

/** `*` stands for every crawler that has no group of its own in either file. */
function askedAmong(crawlers: CrawlerRequests[], { before, after, agents }: Change): CrawlerRequests[] {
  if (!agents) return crawlers;
  const names = new Set(agents.map((name) => name.toLowerCase()));
  const files = names.has('*') ? [parse(before), parse(after)] : undefined;
  const followsStar = (name: string) =>
    files?.every((file) => (file.explain('/', name).group ?? '*') === '*');
  const asked = crawlers.filter(({ name }) => names.has(name.toLowerCase()) || followsStar(name));
  if (asked.length === 0) noteDoubt(`The logs have no request of ${someNames(agents)}.`);
  return asked;
}

function rowsOf(crawlers: CrawlerRequests[], side: 'lost' | 'admitted'): CostRow[] {
  const rows = crawlers.map(({ name, requests: total, change }) => ({
    agents: [name],
    amount: change![side].requests,
    total,
    rules: change![side].rules.map(({ line, rule, requests, examples }) => ({
      line,
      rule,
      amount: requests,
      examples,
    })),
  }));
  return rows.filter(({ amount }) => amount > 0).toSorted(largestFirst);
}

export async function logCost(logs: string[], flags: LogFlags, change: Change): Promise<LogCost> {
  const { before, after, origin } = change;
  const report = await readNamedLogs(logs, flags, { robots: after, before, origin });
  const crawlers = askedAmong(report.crawlers, change);
  return {
    source: 'logs',
    total: sumOf(crawlers.map(({ requests }) => requests)),
    impostors: sumOf(crawlers.map(({ impostors }) => impostors?.requests ?? 0)),
    lost: rowsOf(crawlers, 'lost'),
    admitted: rowsOf(crawlers, 'admitted'),
  };
}

// The sites as JSON. Most of a site's hundreds of crawlers differ only in name, so what they share is written once.
import { type CrawlerOverview, crawlers } from 'robotlens/tools';
import { errors, notes } from '../output/streams.js';
import { json } from '../output/text.js';
import type { Layout } from './rows.js';

const startOf = ({ name, purpose }: Pick<CrawlerOverview, 'name' | 'purpose'>) =>
  `${json({ name, purpose }).slice(0, -1)},`;
const restOf = (crawler: CrawlerOverview) =>
  json({ ...crawler, name: undefined, purpose: undefined }).slice(1);

const KNOWN_STARTS = new Map(crawlers.map((crawler) => [crawler.name, startOf(crawler)]));

/** For two crawlers of one group. */
const haveSameRest = (a: CrawlerOverview, b: CrawlerOverview) =>
  a.access === b.access &&
  a.blockedUrls === b.blockedUrls &&
  a.crawlDelay === b.crawlDelay &&
  a.lines.length === b.lines.length &&
  a.lines.every((line, i) => line === b.lines[i]) &&
  a.usage.search === b.usage.search &&
  a.usage.aiInput === b.usage.aiInput &&
  a.usage.aiTrain === b.usage.aiTrain;

function listOf(rows: CrawlerOverview[]): string {
  const lastInGroup = new Map<string | null, { row: CrawlerOverview; rest: string }>();
  const write = (row: CrawlerOverview) => {
    let last = lastInGroup.get(row.group);
    if (!last || !haveSameRest(last.row, row))
      lastInGroup.set(row.group, (last = { row, rest: restOf(row) }));
    return (KNOWN_STARTS.get(row.name) ?? startOf(row)) + last.rest;
  };
  return `[${rows.map(write).join()}]`;
}

export const jsonLayout: Layout = {
  head: '{"version":1,"sites":[',
  separator: ',',
  row: ({ file, outcome, reason, checkedUrls, purposes, crawlers: rows }) =>
    `\n${json({ file, outcome, reason, checkedUrls, purposes }).slice(0, -1)},"crawlers":${listOf(rows)}}`,
  tail: () => `\n],${json({ notes, errors }).slice(1)}\n`,
};

// The crawlers that fit a search, and their rows for a spreadsheet.
import { searchCrawlers } from 'robotlens/tools';
import type { Table } from '../results/export.js';
import type { Entry, Report } from './report.js';

/** A known crawler is also found by its operator, products and purpose, as in the Crawler field. */
export function searchFor(query: string): (entry: Pick<Entry, 'name'>) => boolean {
  const found = new Set(searchCrawlers(query).map(({ name }) => name));
  return ({ name }) => found.has(name) || name.toLowerCase().includes(query.toLowerCase());
}

export function tableOf({ sections, checkedUrls, url }: Report, query: string): Table {
  const entries = sections.flatMap((section) => section.entries).filter(searchFor(query));
  const who = ['crawler', 'operator', 'purpose', 'obeys'];
  const what = url === undefined ? ['access', 'blocked_urls', 'checked_urls'] : ['url', 'verdict'];
  const rows = entries.map(({ name, known, purpose, access, blockedUrls, lines }) => [
    name,
    known?.operator ?? null,
    purpose,
    known?.obeys ?? null,
    ...(url === undefined
      ? [access, blockedUrls, checkedUrls]
      : [url, access === 'open' ? 'allowed' : access]),
    lines[0] ?? null,
  ]);
  return { headings: [...who, ...what, 'line'], rows };
}

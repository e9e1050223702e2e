// The message above the list: what was read, what was skipped, or why nothing was.
import type { UrlList } from 'robotlens/urls';
import { button, byId, element } from '../dom.js';
import { messageOf, number, urlCount } from '../words.js';

/** What `readUrls` adds to its error when it cannot tell which column holds the URLs. */
type Ambiguity = { columns?: { number: number; heading: string }[] };

const MAX_SHOWN = 100;
const banner = byId('list-report');

export const clearListReport = () => banner.replaceChildren();

function show(title: string, ...details: (Node | string)[]): void {
  const body = element('div', '', element('b', '', title), ' ', ...details);
  // It scrolls, so the keyboard must reach it.
  body.tabIndex = 0;
  banner.replaceChildren(body, button('link', clearListReport, 'Dismiss'));
}

function itemsOf<T>(items: T[], count: number, partsOf: (item: T) => (Node | string)[]): HTMLElement {
  const rows = items.slice(0, MAX_SHOWN).map((item) => element('li', '', ...partsOf(item)));
  if (count > rows.length) rows.push(element('li', '', `and ${number(count - rows.length)} more`));
  return element('ul', '', ...rows);
}

export function reportList(name: string, { format, urls, sitemaps, skipped, skippedCount }: UrlList): void {
  const read = `Read ${urlCount(urls.length)} from ${name}.`;
  if (format === 'sitemap-index') {
    const children = itemsOf(sitemaps, sitemaps.length, (address) => [element('code', '', address)]);
    show(
      `No URLs in ${name}: it is a sitemap index.`,
      'Save a sitemap that it names, and open that:',
      children,
    );
  } else if (skippedCount > 0) {
    const rows = itemsOf(skipped, skippedCount, ({ line, text, reason }) => [
      `Line ${number(line)}: `,
      element('code', '', text),
      ` (${reason})`,
    ]);
    show(read, `Skipped ${number(skippedCount)} row${skippedCount === 1 ? '' : 's'}:`, rows);
  } else if (format === 'list') clearListReport();
  else show(read);
}

export function reportFailure(name: string, error: unknown, retry: (column: number) => unknown): void {
  const { columns } = error as Ambiguity;
  if (!columns) return show(`Could not read ${name}.`, messageOf(error));
  const choices = columns.map((column) =>
    button('', () => retry(column.number), column.heading || `Column ${column.number}`),
  );
  const advice =
    columns.length === 1 ? 'It has no header. To test whole lines, add a first line that says URL.' : '';
  show(`Which column of ${name} holds the URLs to test?`, advice, element('p', 'choices', ...choices));
}

// The message above the list: what was read, what was skipped, and what is still to be decided or opened.
import type { UrlList } from 'robotlens/urls';
import { button, byId, element } from '../dom.js';
import { counted, number, urlCount } from '../words.js';
import type { Missing } from './list-children.js';
import type { Answer, Column } from './list.js';

export interface Question {
  name: string;
  columns: Column[];
  /** It has no header, so its rows may be URLs that hold the delimiter. */
  mayBeLines: boolean;
  answer(answer: Answer): void;
}

export interface Reading extends Pick<UrlList, 'format' | 'skipped' | 'skippedCount'> {
  name: string;
  count: number;
}

/** A list that another has replaced. */
interface Offer {
  count: number;
  putBack(): void;
  keepBoth(): void;
}

export interface Report {
  questions: Question[];
  failures: { name: string; reason: string }[];
  readings: Reading[];
  offers: Offer[];
  /** How many sitemaps the opened indexes name. */
  childCount: number;
  missing: Missing;
  dismiss(): void;
}

const MAX_SHOWN = 100;

export const part = (title: string, ...details: (Node | string)[]) =>
  element('div', '', element('b', '', title), ' ', ...details);

function itemsOf<T>(items: T[], count: number, partsOf: (item: T) => (Node | string)[]): HTMLElement {
  const rows = items.slice(0, MAX_SHOWN).map((item) => element('li', '', ...partsOf(item)));
  if (count > rows.length) rows.push(element('li', '', `and ${number(count - rows.length)} more`));
  return element('ul', '', ...rows);
}

function questionPart({ name, columns, mayBeLines, answer }: Question): HTMLElement {
  const choices = columns.map((column) =>
    button('', () => answer(column.number), column.heading || `Column ${column.number}`),
  );
  if (mayBeLines) choices.push(button('', () => answer('whole lines'), 'Each whole line is a URL'));
  return part(
    `Which column of ${name} holds the URLs to test?`,
    mayBeLines ? 'It has no header.' : '',
    element('p', 'choices', ...choices),
  );
}

function summaryParts(readings: Reading[]): HTMLElement[] {
  const lists = readings.filter(({ count }) => count > 0);
  const indexes = readings.filter(({ format }) => format === 'sitemap-index');
  const parts = indexes.map(({ name }) => part(`No URLs in ${name}: it is a sitemap index.`));
  if (lists.length === 0) return parts;
  const total = lists.reduce((sum, { count }) => sum + count, 0);
  const from = lists.length === 1 ? lists[0]!.name : counted(lists.length, 'file');
  return [part(`Read ${urlCount(total)} from ${from}.`), ...parts];
}

const offerPart = ({ count, putBack, keepBoth }: Offer) =>
  element(
    'p',
    'choices',
    `A list of ${urlCount(count)} was replaced.`,
    button('', putBack, 'Put it back'),
    button('', keepBoth, 'Add to it instead'),
  );

function indexParts({ childCount, missing: { count, children } }: Report): HTMLElement[] {
  if (childCount === 0) return [];
  if (count === 0) return [part('Every sitemap of the index has been opened.')];
  const items = itemsOf(children, children.length, ({ address, isUncertain }) => [
    element('code', '', address),
    isUncertain ? ' (unless it is a file of that name that you opened)' : '',
  ]);
  const title = `Still missing: ${number(count)} of the index’s ${counted(childCount, 'sitemap')}.`;
  return [part(title, 'Save these, and open or drop them here:', items)];
}

function skippedPart({ name, format, skipped, skippedCount }: Reading): HTMLElement {
  const rows = itemsOf(skipped, skippedCount, ({ line, text, reason }) => [
    `Line ${number(line)}: `,
    element('code', '', text),
    ` (${reason})`,
  ]);
  return part(
    `${format === 'list' ? 'Cannot test' : 'Skipped'} ${counted(skippedCount, 'row')} of ${name}:`,
    rows,
  );
}

export function drawReport(report: Report): void {
  const { questions, failures, readings, offers, dismiss } = report;
  const body = element(
    'div',
    '',
    ...questions.map(questionPart),
    ...failures.map(({ name, reason }) => part(`Could not read ${name}.`, reason)),
    ...summaryParts(readings),
    ...offers.map(offerPart),
    ...indexParts(report),
    ...readings.filter(({ skippedCount }) => skippedCount > 0).map(skippedPart),
  );
  // It scrolls, so the keyboard must reach it.
  body.tabIndex = 0;
  byId('list-report').replaceChildren(...(body.firstChild ? [body, button('link', dismiss, 'Dismiss')] : []));
  // With `main:has(…)` instead, each keystroke would restyle the whole page.
  document.querySelector('main')!.classList.toggle('long-report', body.querySelector('ul') !== null);
}

// Lists the known crawlers.
import { type Crawler, caveatOf, crawlers } from 'robotlens/tools';
import { print, printJson } from '../output/streams.js';

const FIELDS = ['name', 'operator', 'purpose', 'obeys', 'major', 'products', 'successor', 'docs'] as const;

function asText(listed: readonly Crawler[]): string {
  const widthOf = (field: 'name' | 'purpose') => Math.max(...listed.map((crawler) => crawler[field].length));
  const [nameWidth, purposeWidth] = [widthOf('name'), widthOf('purpose')];
  const row = (crawler: Crawler) => {
    const { name, purpose, operator } = crawler;
    const caveat = caveatOf(crawler);
    const about = [operator, caveat && `(${caveat})`].filter(Boolean).join(' ');
    return `${`${name.padEnd(nameWidth)}  ${purpose.padEnd(purposeWidth)}  ${about}`.trimEnd()}\n`;
  };
  return listed.map(row).join('');
}

export async function printTable(
  names: string[] | undefined,
  format: 'text' | 'json' | 'csv',
): Promise<void> {
  const listed = names ? crawlers.filter(({ name }) => names.includes(name)) : crawlers;
  if (format === 'json') return printJson({ crawlers: listed });
  if (format === 'text') return print(asText(listed));
  const { csvRow } = await import('robotlens/urls');
  const rows = [FIELDS, ...listed.map((crawler) => FIELDS.map((field) => crawler[field]))];
  return print(rows.map((cells) => `${csvRow(cells)}\r\n`).join(''));
}

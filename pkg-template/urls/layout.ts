// Tells a table from a plain list, and finds its delimiter and header.
import { quote } from './collector.js';
import { type Row, type Syntax, firstRows } from './rows.js';
import type { Subject } from './subject.js';

export interface Layout extends Syntax {
  header: Row | undefined;
  /** The first rows under the header. */
  sample: Row[];
}

const DELIMITERS = ['\t', ';', ',', '|'];
/** Excel's way to name the delimiter. */
const SEP_LINE = /^"?sep=([^\r\n"])/i;
/** A URL that lacks its scheme is a bad row, never a header. */
const BARE_ADDRESS = /^[\w-]+(?:\.[\w-]+)+\//;
/** After a delimiter, this goes on with the URL, as in `/a;jsessionid=1`. */
const PARAMETER = /^\w+=/;
/** A status, a count, a date, words or a second address. */
const VALUE = /^\d+$|^\d{4}-\d\d-\d\d|\s|^https?:\/\//;
const MAX_TITLE_ROWS = 30;

const hasEntry = ({ cells }: Row, subject: Subject) => cells.some(subject.isEntry);
const hasHeading = ({ cells }: Row, subject: Subject) => cells.some(subject.isHeading);
const filled = ({ cells }: Row) => cells.filter(Boolean).length;
/** A lone `#` is also a heading, for row numbers. */
const isComment = ({ cells }: Row) => cells[0]!.startsWith('#') && cells[0] !== '#';

/** The fullest row of words near the top. A title may name the site, but is narrower than the header. */
function findHeader(rows: Row[], subject: Subject): Row | undefined {
  let header: Row | undefined;
  let best = 0;
  for (const row of rows.slice(0, MAX_TITLE_ROWS)) {
    const rank = filled(row) + (hasHeading(row, subject) ? 1.5 : 0);
    if (hasEntry(row, subject)) best = Math.max(best, row.cells.length);
    else if (rank > best && !BARE_ADDRESS.test(row.cells[0]!)) [header, best] = [row, rank];
  }
  return header;
}

function layoutWith(text: string, syntax: Syntax): Layout {
  const rows = firstRows(text, syntax).filter((row) => !isComment(row) && !SEP_LINE.test(row.cells[0]!));
  const header = findHeader(rows, syntax.subject);
  return { ...syntax, header, sample: rows.filter(({ line }) => line > (header?.line ?? 0)) };
}

/** How well a delimiter explains the file. At 0 it is only a character that URLs may hold. */
function fit({ delimiter, subject, header, sample }: Layout, start: string, isTable: boolean): number {
  const withUrls = sample.filter((row) => hasEntry(row, subject));
  const rows = withUrls.length > 0 ? withUrls : sample;
  const width = header && !header.isBroken ? header.cells.length : 0;
  const split = rows.filter(({ cells, isBroken }) => cells.length > 1 && (!isBroken || width > 1));
  const matching = split.filter(({ cells }) => cells.length === width).length / (rows.length || 1);
  const isNamed = width > 1 && hasHeading(header!, subject);
  // `URL,Note` heads a table even if most rows leave the note out. `Pages, March` may be a title.
  if (isNamed && start.includes(header!.cells.join(delimiter))) return 2 + matching;
  if (2 * split.length <= rows.length) return 0;
  if (isNamed || matching > 0.5) return 2 + matching;
  // With no header, `/a,b` is one URL. `7,/a`, a row that ends in a delimiter and a tab are not.
  const isPlainlySplit = ({ cells }: Row) => !subject.isEntry(cells[0]!) || cells.at(-1) === '';
  const isSplit = isTable || delimiter === '\t' || split.every(isPlainlySplit);
  return isSplit && withUrls.length > 0 ? split.length / rows.length : 0;
}

/** `https://a.example/x,200` may be one URL or two cells, and a wrong guess would test other URLs. */
function refuseIfAmbiguous({ delimiter, subject, header, sample }: Layout): void {
  if (delimiter === '\t' || (header && hasHeading(header, subject))) return;
  const rows = sample.filter((row) => hasEntry(row, subject));
  const split = rows.filter(({ cells }) => cells.length > 1 && !PARAMETER.test(cells[1]!));
  const withValues = split.filter(({ cells }) => cells.slice(1).some((cell) => VALUE.test(cell)));
  const isRegular = rows.length > 1 && split.length === rows.length;
  if (!isRegular && 2 * withValues.length <= rows.length) return;
  const { line, cells } = split[0]!;
  const message = `The list has no header, so line ${line}, ${quote(cells.join(delimiter))}, could be one URL or a row of a table. For a table, set the column option to the number of its URL column. For whole lines, add a first line that says URL.`;
  const columns = cells.flatMap((cell, index) =>
    subject.isEntry(cell) ? [{ number: index + 1, heading: '' }] : [],
  );
  throw Object.assign(new Error(message), { columns });
}

/** Nothing for a plain list. `isTable` says that the caller named a column. */
export function findLayout(text: string, subject: Subject, isTable: boolean): Layout | undefined {
  const named = SEP_LINE.exec(text)?.[1];
  if (named) return layoutWith(text, { delimiter: named, subject });
  const start = text.slice(0, 1 << 16);
  let layout: Layout | undefined;
  let best = 0;
  const delimiters = DELIMITERS.filter((character) => start.includes(character));
  const candidates = delimiters.map((delimiter) => layoutWith(text, { delimiter, subject }));
  for (const candidate of candidates) {
    const score = fit(candidate, start, isTable);
    if (score > best) [layout, best] = [candidate, score];
  }
  if (!layout) candidates.forEach(refuseIfAmbiguous);
  return layout;
}

// Reads a list of any kind, whether opened, dropped or pasted, into the text that the editor will hold.
import { type UrlList, readUrlLine, readUrls } from 'robotlens/urls';
import { messageOf } from '../words.js';

export interface Column {
  number: number;
  heading: string;
}

/** A column's number, or that each line is one URL. */
export type Answer = number | 'whole lines';

export interface ReadList extends UrlList {
  /** A plain list stays as it is, so that its bad rows can be mended. Anything else becomes its URLs. */
  text: string;
  /** Of a table with a Clicks column: each URL's clicks over all its rows, or why they cannot be counted. */
  clicks?: Map<string, number> | string;
}

function readWholeLines(text: string): ReadList {
  const list = readUrls(`URL\n${text}`);
  const skipped = list.skipped.map((row) => ({ ...row, line: row.line - 1 }));
  return { ...list, format: 'list', skipped, text };
}

/** Search Console's heading, in the languages that have a word of their own for it. */
const CLICKS =
  /^(?:url )?(?:clicks|klicks|klick|klikken|clics|clic|cliques|kliknięcia|tıklamalar|клики|クリック数|클릭수|点击次数)$/i;

function clicksOf(text: string, column: number | undefined, list: UrlList): Pick<ReadList, 'clicks'> {
  const weight = (list.headings ?? []).findIndex((heading) => CLICKS.test(heading.trim())) + 1;
  if (weight === 0) return {};
  try {
    const { urls, weights } = readUrls(text, { column, weight });
    const clicks = new Map<string, number>();
    urls.forEach((url, i) => clicks.set(url, (clicks.get(url) ?? 0) + weights![i]!));
    return { clicks };
  } catch (error) {
    // The URLs can be tested all the same.
    return { clicks: messageOf(error) };
  }
}

export function readList(text: string, answer?: Answer): ReadList {
  if (answer === 'whole lines') return readWholeLines(text);
  const list = readUrls(text, { column: answer });
  return {
    ...list,
    ...clicksOf(text, answer, list),
    text: list.format === 'list' ? text : list.urls.join('\n'),
  };
}

/** The columns to choose from, if `readList` threw because it could not tell which holds the URLs. */
export const columnsOf = (error: unknown) => (error as { columns?: Column[] }).columns;

export function countUrls(lines: Iterable<string>): number {
  let count = 0;
  for (const line of lines) if (readUrlLine(line).kind === 'url') count++;
  return count;
}

// Reads a list of any kind, whether opened, dropped or pasted, into the text that the editor will hold.
import { type UrlList, readUrlLine, readUrls } from 'robotlens/urls';

export interface Column {
  number: number;
  heading: string;
}

/** A column's number, or that each line is one URL. */
export type Answer = number | 'whole lines';

export interface ReadList extends UrlList {
  /** A plain list stays as it is, so that its bad rows can be mended. Anything else becomes its URLs. */
  text: string;
}

function readWholeLines(text: string): ReadList {
  const list = readUrls(`URL\n${text}`);
  const skipped = list.skipped.map((row) => ({ ...row, line: row.line - 1 }));
  return { ...list, format: 'list', skipped, text };
}

export function readList(text: string, answer?: Answer): ReadList {
  if (answer === 'whole lines') return readWholeLines(text);
  const list = readUrls(text, { column: answer });
  return { ...list, text: list.format === 'list' ? text : list.urls.join('\n') };
}

/** The columns to choose from, if `readList` threw because it could not tell which holds the URLs. */
export const columnsOf = (error: unknown) => (error as { columns?: Column[] }).columns;

export function countUrls(lines: Iterable<string>): number {
  let count = 0;
  for (const line of lines) if (readUrlLine(line).kind === 'url') count++;
  return count;
}

// Reads a list with one URL a line.
import { Collector } from './collector.js';
import { isPageHeading } from './headings.js';
import { firstRows } from './rows.js';
import type { UrlList } from './types.js';

const [QUOTE, HASH] = [0x22, 0x23];

/** A spreadsheet quotes a cell that holds a comma, even when there is one column. */
function unquote(line: string): string {
  const [row] = firstRows(line, '\t');
  return row && !row.isBroken && row.cells.length === 1 ? row.cells[0]! : line;
}

export function readLines(text: string): UrlList {
  const found = new Collector();
  let format: UrlList['format'] = 'list';
  let isFirst = true;
  for (let start = 0, line = 1; start < text.length; line++) {
    let end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    let row = text.slice(start, end).trim();
    start = end + 1;
    if (row.charCodeAt(0) === QUOTE) row = unquote(row);
    if (row === '' || row.charCodeAt(0) === HASH) continue;
    if (isFirst && isPageHeading(row)) format = 'csv';
    else found.add(row, line);
    isFirst = false;
  }
  return found.finish(format);
}

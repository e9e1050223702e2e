// Reads a list with one URL a line.
import { Collector } from './collector.js';
import type { Subject } from './subject.js';
import type { UrlList } from './types.js';

export function readLines(text: string, subject: Subject): UrlList {
  const found = new Collector();
  let format: UrlList['format'] | undefined;
  let heading: string | undefined;
  for (let start = 0, line = 1; start < text.length; line++) {
    let end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    const row = subject.readLine(text.slice(start, end));
    start = end + 1;
    if (row.kind === 'blank' || row.kind === 'comment') continue;
    if (!format && row.kind === 'heading') heading = row.text;
    format ??= row.kind === 'heading' ? 'csv' : 'list';
    if (row.kind === 'url') found.keep(row.text);
    else if (row.kind === 'invalid') found.skip(row.text, line, row.reason);
  }
  return { ...found.finish(format ?? 'list'), ...(heading && { headings: [heading] }) };
}

// Reads one column of a CSV or TSV file.
import { Collector } from './collector.js';
import { chooseColumn } from './column.js';
import type { Layout } from './layout.js';
import { eachRow } from './rows.js';
import type { UrlList } from './types.js';

export function readTable(text: string, layout: Layout, wanted: string | number | undefined): UrlList {
  const { delimiter, subject, header } = layout;
  const column = chooseColumn(layout, wanted);
  const found = new Collector();
  eachRow(text, layout, ({ line, cells, isBroken }) => {
    const cell = cells[column] ?? '';
    if (isBroken) {
      // It may have swallowed any number of rows.
      throw new Error(`The row at line ${line} has an unbalanced quote. Mend it, or export the file again.`);
    }
    if (header && line <= header.line) {
      if (subject.isEntry(cell)) found.skip(cell, line, 'above the header');
    } else if (
      header &&
      cells.length > header.cells.length &&
      cells.slice(header.cells.length).some(Boolean)
    ) {
      if (cells[0]!.startsWith('#')) return;
      found.skip(cells.join(delimiter), line, 'more cells than the header: put the URL in quotes');
    } else if (subject.isEntry(cell) || !/^(?:#|sep=)/i.test(cells[0]!)) {
      if (cell) subject.addCell(found, cell, line);
      else found.skip(cells.join(delimiter), line, 'the URL is missing');
    }
  });
  return found.finish('csv');
}

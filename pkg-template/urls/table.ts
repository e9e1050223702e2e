// Reads the URLs of a CSV or TSV file, and their weights.
import { Collector } from './collector.js';
import { chooseColumn, chooseWeightColumn, headingsOf, nameOf } from './column.js';
import type { Layout } from './layout.js';
import { eachRow } from './rows.js';
import type { ReadUrlsOptions, UrlList } from './types.js';
import { Weights } from './weights.js';

export function readTable(text: string, layout: Layout, wanted: ReadUrlsOptions): UrlList {
  const { delimiter, subject, header } = layout;
  const column = chooseColumn(layout, wanted.column);
  const headings = headingsOf(layout);
  const weightColumn = wanted.weight === undefined ? -1 : chooseWeightColumn(headings, wanted.weight);
  const weights = weightColumn < 0 ? undefined : new Weights(nameOf(headings, weightColumn));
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
      const kept = found.size;
      if (cell) subject.addCell(found, cell, line);
      else found.skip(cells.join(delimiter), line, 'the URL is missing');
      if (found.size > kept) weights?.add(cells[weightColumn] ?? '', line);
    }
  });
  return { ...found.finish('csv'), headings, ...(weights && { weights: weights.finish(layout.sample) }) };
}

// Saves or copies a view's rows as CSV.
import { csvRow } from 'robotlens/urls';
import { save } from '../controls/save.js';
import { byId } from '../dom.js';
import { attempt, notify } from '../notice.js';
import { number } from '../words.js';

export interface Table {
  headings: string[];
  rows: (string | number | null)[][];
}

/** Without it, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

const csvOf = ({ headings, rows }: Table) =>
  `${[headings, ...rows].map((row) => csvRow(row)).join('\r\n')}\r\n`;

/** Works the buttons `export-NAME` and `copy-NAME`. `noun` is what a row stands for. */
export function attachExport(name: string, noun: string, read: () => Table | Promise<Table>): void {
  const attach = (id: string, failure: string, use: (table: Table) => unknown) =>
    byId(id).addEventListener('click', () => attempt(failure, async () => use(await read())));
  attach(`export-${name}`, 'The results could not be exported.', (table) =>
    save(`robots-${name}.csv`, BYTE_ORDER_MARK + csvOf(table), 'text/csv;charset=utf-8'),
  );
  attach(`copy-${name}`, 'The results could not be copied, so use Export CSV.', async (table) => {
    await navigator.clipboard.writeText(csvOf(table));
    const count = table.rows.length;
    notify(`Copied ${number(count)} ${noun}${count === 1 ? '' : 's'} as CSV.`);
  });
}

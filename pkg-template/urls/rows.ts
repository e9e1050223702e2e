// Splits delimited text into rows that know their line.
import Papa from 'papaparse/papaparse.min.js';

export interface Row {
  line: number;
  cells: string[];
  /** A quote is unbalanced, so the cells are not to be trusted. */
  isBroken: boolean;
}

const SAMPLE_LENGTH = 1 << 18;

/** Calls `take` with each row that is not empty. */
export function eachRow(text: string, delimiter: string, take: (row: Row) => void): void {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    // The fast mode holds every line at once.
    fastMode: false,
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) take({ line, cells, isBroken: errors.length > 0 });
      for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    },
  });
}

/** Enough rows to tell how the file is laid out. */
export function firstRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  eachRow(text.slice(0, SAMPLE_LENGTH), delimiter, (row) => rows.push(row));
  return text.length > SAMPLE_LENGTH && rows.length > 1 ? rows.slice(0, -1) : rows;
}

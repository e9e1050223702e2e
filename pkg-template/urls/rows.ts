// Splits delimited text into rows that know their line.
import Papa from 'papaparse/papaparse.min.js';
import type { Subject } from './subject.js';
import { unquote } from './url-text.js';

export interface Row {
  line: number;
  cells: string[];
  /** A quote is unbalanced, so the cells are not to be trusted. */
  isBroken: boolean;
}

export interface Syntax {
  delimiter: string;
  subject: Subject;
}

const SAMPLE_LENGTH = 1 << 18;

/** Two stray quotes balance each other, and make one cell of the rows between them. */
function holdsRows(cells: string[], { delimiter, subject }: Syntax): boolean {
  const isRow = (line: string) => {
    const inner = line.split(delimiter);
    return inner.length > 1 && inner.some(subject.isEntry);
  };
  return cells.some((cell) => cell.includes('\n') && cell.split('\n').slice(1).some(isRow));
}

function parse(text: string, syntax: Syntax, hasQuoting: boolean, take: (row: Row) => void): void {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  Papa.parse(text, {
    delimiter: syntax.delimiter,
    newline: '\n',
    // A list has no NUL.
    quoteChar: hasQuoting ? '"' : '\0',
    // The fast mode holds every line at once.
    fastMode: false,
    step({ data, errors, meta }) {
      const cells = data.map((cell) => (hasQuoting ? cell.trim() : unquote(cell.trim())));
      if (cells.some(Boolean)) take({ line, cells, isBroken: errors.length > 0 || holdsRows(cells, syntax) });
      for (; lineEnd >= 0 && lineEnd < meta.cursor; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    },
  });
}

/** Calls `take` with each row that is not empty. */
export function eachRow(text: string, syntax: Syntax, take: (row: Row) => void): void {
  // Spreadsheets quote the cells of a TSV file, but most programs write a quote as it is.
  let hasQuoting = true;
  if (syntax.delimiter === '\t' && text.includes('"'))
    parse(text, syntax, true, ({ isBroken }) => (hasQuoting &&= !isBroken));
  parse(text, syntax, hasQuoting, take);
}

/** Enough rows to tell how the file is laid out. */
export function firstRows(text: string, syntax: Syntax): Row[] {
  const rows: Row[] = [];
  eachRow(text.slice(0, SAMPLE_LENGTH), syntax, (row) => rows.push(row));
  return text.length > SAMPLE_LENGTH && rows.length > 1 ? rows.slice(0, -1) : rows;
}

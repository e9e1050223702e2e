// Writes CSV that a spreadsheet shows and does not run.
import { printable } from '../base/printable.js';

function csvCell(value: string): string {
  const cell = printable(value).replace(/^(?=\s*[=+@-])/, "'");
  // Some spreadsheets split at semicolons and ignore our quotes, so what follows one is guarded too.
  return /[",;]/.test(cell) ? `"${cell.replace(/;(?=[\s"]*[=+@-])/g, ";'").replaceAll('"', '""')}"` : cell;
}

/** One row of CSV, without its line end. No cell becomes a formula, and `null` is an empty cell. */
export const csvRow = (cells: readonly (string | number | boolean | null)[]): string =>
  cells.map((cell) => csvCell(String(cell ?? ''))).join(',');

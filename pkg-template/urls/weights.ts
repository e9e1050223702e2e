// Reads a column of numbers, as spreadsheets in any language save them.
import { quote } from './collector.js';
import type { Row } from './rows.js';

type Mark = '.' | ',';

/** An empty cell, or the dash that an accounting format shows for 0. */
const NOTHING = /^[-–—]?$/;
const WHOLE = /^\d+$/;
/** By decimal mark. Groups of two are India's, and U+FFFD is what is left of a no-break space in a code page. */
const NUMBER = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[,\s'’\uFFFD]\d\d)*(?:[,\s'’\uFFFD]\d{3})+)(?:\.\d+)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[.\s'’\uFFFD]\d{3})+)(?:,\d+)?$/,
};
/** A number in another column whose mark cannot be one of thousands, such as `4,2` or `3.57%`. */
const FRACTION = /^\d+([.,])(?:\d\d?|\d{4,})\s?%?$/;

function valueOf(text: string, mark: Mark): number {
  if (WHOLE.test(text)) return Number(text);
  if (NOTHING.test(text)) return 0;
  if (!NUMBER[mark].test(text)) return NaN;
  return Number(text.replace(mark === '.' ? /[^\d.]/g : /[^\d,]/g, '').replace(',', '.'));
}

/** Each cell is read with both decimal marks, until the whole column has shown which it uses. */
export class Weights {
  readonly #readings: Partial<Record<Mark, number[]>> = { '.': [], ',': [] };
  #firstAmbiguous: { text: string; line: number } | undefined;
  readonly #column: string;

  /** `column` is its name for a message. */
  constructor(column: string) {
    this.#column = column;
  }

  add(text: string, line: number): void {
    const [point, comma] = [valueOf(text, '.'), valueOf(text, ',')];
    if (!Number.isFinite(point)) delete this.#readings['.'];
    if (!Number.isFinite(comma)) delete this.#readings[','];
    this.#readings['.']?.push(point);
    this.#readings[',']?.push(comma);
    if (point !== comma) this.#firstAmbiguous ??= { text, line };
    if (this.#readings['.'] || this.#readings[',']) return;
    const fault = [point, comma].some(Number.isFinite)
      ? 'has another decimal mark than a row above it. Write them all alike'
      : 'is no number of 0 or more. Mend it, or choose a column of counts';
    throw new Error(`${this.#cell(text, line)} ${fault}.`);
  }

  /** `sample` has some of the table's rows. */
  finish(sample: Row[]): number[] {
    const { '.': points, ',': commas } = this.#readings;
    if (!points || !commas || !this.#firstAmbiguous) return (points ?? commas)!;
    const { text, line } = this.#firstAmbiguous;
    const marks = new Set(
      sample.flatMap(({ cells }) => cells.flatMap((cell) => FRACTION.exec(cell)?.[1] ?? [])),
    );
    const [mark] = marks;
    // The same mark elsewhere proves nothing: a spreadsheet leaves another language's fractions as text.
    if (marks.size === 1 && !text.includes(mark!)) return mark === '.' ? points : commas;
    throw new Error(
      `${this.#cell(text, line)} is ambiguous: it could be ${text.replace(/\D/, '')} or a fraction. Save the column with no thousands separator, and not with three decimals.`,
    );
  }

  #cell(text: string, line: number): string {
    return `The weight ${quote(text)}, at line ${line} in column ${this.#column},`;
  }
}

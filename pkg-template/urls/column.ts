// Chooses the columns of a table that hold the URLs and their weights.
import { quote } from './collector.js';
import { fold } from './headings.js';
import type { Layout } from './layout.js';

const MAX_NAMED = 12;

/** One for each column, and empty where it has none. */
export function headingsOf({ header, sample }: Layout): string[] {
  const headings = header?.cells ?? [];
  const width = sample.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  return Array.from({ length: width }, (_, index) => headings[index] ?? '');
}

export const nameOf = (headings: string[], index: number): string =>
  headings[index] ? `${quote(headings[index])} (${index + 1})` : `${index + 1}`;

function namesOf(headings: string[], indexes: number[]): string {
  const names = indexes.slice(0, MAX_NAMED).map((index) => nameOf(headings, index));
  return names.join(', ') + (indexes.length > MAX_NAMED ? ', …' : '');
}

/** The indexes of the columns with a heading, or else of the one with a number. Throws if there is none. */
function columnsCalled(headings: string[], wanted: string | number): number[] {
  const all = [...headings.keys()];
  const named = all.filter((index) => typeof wanted === 'string' && fold(headings[index]!) === fold(wanted));
  if (named.length > 0) return named;
  if (all.includes(Number(wanted) - 1)) return [Number(wanted) - 1];
  throw new Error(
    `The list has no column ${quote(String(wanted))}. Its columns are ${namesOf(headings, all)}.`,
  );
}

/** Returns the column's index. */
export function chooseWeightColumn(headings: string[], wanted: string | number): number {
  const indexes = columnsCalled(headings, wanted);
  if (indexes.length === 1) return indexes[0]!;
  throw new Error(
    `The weight column is ambiguous: it could be ${namesOf(headings, indexes)}. Choose one by number.`,
  );
}

/** Returns the index of the column of URLs. */
export function chooseColumn(layout: Layout, wanted: string | number | undefined): number {
  const { subject, header, sample } = layout;
  const headings = headingsOf(layout);
  const all = [...headings.keys()];
  const only = (indexes: number[]) => {
    if (indexes.length <= 1) return indexes[0] ?? 0;
    const message = `The URL column is ambiguous: it could be ${namesOf(headings, indexes)}. Choose one with the column option, by heading or number.`;
    const columns = indexes.map((index) => ({ number: index + 1, heading: headings[index]! }));
    throw Object.assign(new Error(message), { columns });
  };
  if (wanted !== undefined) return only(columnsCalled(headings, wanted));

  const withUrls = new Set<number>();
  for (const { cells } of sample) {
    // A row wider than the header is skipped, and has no say.
    if (header && cells.slice(header.cells.length).some(Boolean)) continue;
    cells.forEach((cell, index) => subject.isEntry(cell) && withUrls.add(index));
  }
  const pages = all.filter((index) => subject.isHeading(headings[index]!));
  const pagesWithUrls = pages.filter((index) => withUrls.has(index));
  if (pagesWithUrls.length > 0) return only(pagesWithUrls);
  if (withUrls.size === 0) return pages[0] ?? 0;
  // An "Address" column with no valid URL must not quietly give way to "Canonical".
  return only(all.filter((index) => withUrls.has(index) || pages.includes(index)));
}

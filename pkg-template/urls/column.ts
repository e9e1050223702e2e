// Chooses the column of a table that holds the URLs.
import { quote } from './collector.js';
import { fold } from './headings.js';
import type { Layout } from './layout.js';

const MAX_NAMED = 12;

/** Returns the column's index. */
export function chooseColumn(
  { subject, header, sample }: Layout,
  wanted: string | number | undefined,
): number {
  const headings = header?.cells ?? [];
  const width = sample.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  const all = Array.from({ length: width }, (_, index) => index);
  const nameOf = (index: number) =>
    headings[index] ? `${quote(headings[index])} (${index + 1})` : index + 1;
  const namesOf = (indexes: number[]) =>
    indexes.slice(0, MAX_NAMED).map(nameOf).join(', ') + (indexes.length > MAX_NAMED ? ', …' : '');
  const only = (indexes: number[]) => {
    if (indexes.length <= 1) return indexes[0] ?? 0;
    const message = `The URL column is ambiguous: it could be ${namesOf(indexes)}. Choose one with the column option, by heading or number.`;
    const columns = indexes.map((index) => ({ number: index + 1, heading: headings[index] ?? '' }));
    throw Object.assign(new Error(message), { columns });
  };

  if (wanted !== undefined) {
    const named = all.filter(
      (index) => typeof wanted === 'string' && fold(headings[index] ?? '') === fold(wanted),
    );
    if (named.length > 0) return only(named);
    if (all.includes(Number(wanted) - 1)) return Number(wanted) - 1;
    throw new Error(`The list has no column ${quote(String(wanted))}. Its columns are ${namesOf(all)}.`);
  }

  const withUrls = new Set<number>();
  for (const { cells } of sample) {
    // A row wider than the header is skipped, and has no say.
    if (header && cells.slice(headings.length).some(Boolean)) continue;
    cells.forEach((cell, index) => subject.isEntry(cell) && withUrls.add(index));
  }
  const pages = all.filter((index) => subject.isHeading(headings[index] ?? ''));
  const pagesWithUrls = pages.filter((index) => withUrls.has(index));
  if (pagesWithUrls.length > 0) return only(pagesWithUrls);
  if (withUrls.size === 0) return pages[0] ?? 0;
  // An "Address" column with no valid URL must not quietly give way to "Canonical".
  return only(all.filter((index) => withUrls.has(index) || pages.includes(index)));
}

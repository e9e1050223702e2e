// The outside data that ROBOTLENS_DATA points to. With the variable set, a missing file is a failure.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.ROBOTLENS_DATA;

/** Test options that skip a test when there is no data. */
export const needsData = { skip: !folder && 'ROBOTLENS_DATA is not set' };

export const corpusPath = (name) => join(folder, 'corpus', name);
export const corpusFile = (name) => readFileSync(corpusPath(name));

export function corpusNames() {
  const years = readdirSync(join(folder, 'corpus'));
  return years.flatMap((year) => readdirSync(corpusPath(year)).map((name) => `${year}/${name}`));
}

export const lines = (name) => readFileSync(join(folder, name), 'utf8').trimEnd().split('\n');

export const jsonLines = (name) => lines(name).map((line) => JSON.parse(line));

/** The rows of a table whose first column names a corpus file, by that file. */
export function rowsByFile(name) {
  const files = new Map();
  for (const line of lines(name).slice(1)) {
    const [file, ...cells] = line.split('\t');
    if (!files.has(file)) files.set(file, []);
    files.get(file).push(cells);
  }
  return files;
}

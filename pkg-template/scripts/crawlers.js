// Reads the crawler table as the objects that `robotlens/tools` exports, so that listing them needs no wasm.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './setup.js';

export function readCrawlers() {
  const lines = readFileSync(join(root, 'src/crawler/crawlers.tsv'), 'utf8').split(/\r?\n/);
  const [columns, ...rows] = lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));
  return rows
    .map((cells) => Object.fromEntries(columns.map((column, i) => [column, cells[i] || null])))
    .filter(({ name }) => !name.endsWith('*'))
    .map(({ name, operator, purpose, then, obeys, delay, successor, major, docs, products }) => {
      const chain = [name, ...(then?.split(' ') ?? [])];
      return {
        name,
        operator,
        purpose,
        chain,
        obeys,
        crawlDelay: delay && delay === 'yes',
        successor,
        major: major === 'yes',
        docs,
        products,
      };
    });
}

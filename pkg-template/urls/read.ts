import { checkOptions } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { listText } from './decode.js';
import { findLayout } from './layout.js';
import { readLines } from './lines.js';
import { readSitemap } from './sitemap.js';
import { SITES } from './sites.js';
import { type Subject, URLS } from './subject.js';
import { readTable } from './table.js';
import type { ReadUrlsOptions, UrlList } from './types.js';

type ListSource = string | Uint8Array | ArrayBuffer;

const JSON_START = /^\s*(?:\[\s*)*(?:\{\s*"|\[\s*")/;
const OPTIONS = ['column', 'weight', 'asWritten', 'maxBytes'] as const;

function checkColumn(option: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'string' && typeof value !== 'number')
    throw new TypeError(`The ${option} is ${describe(value)}. Pass a heading, or a number counted from 1.`);
}

function refuseWeight(weight: string | number | undefined, what: string): void {
  if (weight !== undefined)
    throw new Error(
      `The list is ${what}, so it has no column ${describe(weight)} of weights. Give a CSV or TSV export.`,
    );
}

function readList(source: ListSource, options: ReadUrlsOptions | undefined, subject: Subject): UrlList {
  const { column, weight, asWritten, maxBytes } = checkOptions(options, OPTIONS);
  checkColumn('column', column);
  checkColumn('weight', weight);
  const text = listText(source, { maxBytes });
  if (/^\s*<[?!\w]/.test(text)) {
    refuseWeight(weight, 'a sitemap or other markup');
    return readSitemap(text, asWritten);
  }
  if (JSON_START.test(text))
    throw new Error(
      'The list is JSON or JSON lines. Give one URL a line, as `jq -r .url` writes them, or a CSV file.',
    );
  const layout = findLayout(text, subject, (column ?? weight) !== undefined || !subject.mayHoldDelimiter);
  if (layout) return readTable(text, layout, { column, weight });
  const list = readLines(text, subject);
  refuseWeight(weight, 'one entry a line');
  return list;
}

/**
 * Reads the URLs of a plain list, a sitemap, a feed, or a CSV or TSV export, which may be gzipped or zipped.
 * Throws an `Error` that names the cause when the source is damaged, ambiguous or holds no URL, and a
 * `RangeError` past 5,000,000 URLs or 512 MiB.
 */
export const readUrls = (source: ListSource, options?: ReadUrlsOptions): UrlList =>
  readList(source, options, URLS);

/** As `readUrls`, for a list of addresses, bare domain names and paths of files. `urls` has each as it is written. */
export const readSites = (source: ListSource, options?: ReadUrlsOptions): UrlList =>
  readList(source, options, SITES);

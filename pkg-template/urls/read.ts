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

function readList(source: ListSource, options: ReadUrlsOptions | undefined, subject: Subject): UrlList {
  const { column, asWritten, maxBytes } = checkOptions(options, ['column', 'asWritten', 'maxBytes']);
  if (column !== undefined && typeof column !== 'string' && typeof column !== 'number') {
    throw new TypeError(`The column is ${describe(column)}. Pass a heading, or a number counted from 1.`);
  }
  const text = listText(source, { maxBytes });
  if (/^\s*<[?!\w]/.test(text)) return readSitemap(text, asWritten);
  if (JSON_START.test(text))
    throw new Error(
      'The list is JSON or JSON lines. Give one URL a line, as `jq -r .url` writes them, or a CSV file.',
    );
  const layout = findLayout(text, subject, column !== undefined || !subject.mayHoldDelimiter);
  return layout ? readTable(text, layout, column) : readLines(text, subject);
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

// Sorts what a reader finds into URLs and skipped rows.
import { MAX_URL_BYTES } from '../api/arguments.js';
import type { SkippedRow, UrlList } from './types.js';

const MAX_URLS = 5_000_000;
const MAX_SKIPPED = 1000;
const MAX_EXCERPT = 200;
const URL_START = /^(?:\/(?!\/)|(?:[a-z][a-z\d+.-]*:)?\/\/[^\s?#])/i;

export const isUrl = (text: string): boolean => URL_START.test(text);

/** Quotes a file's text for a message, with control characters escaped. */
export const quote = (text: string): string =>
  JSON.stringify(text.slice(0, 80)).replace(/[\x7f-\x9f]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`);

export class Collector {
  readonly #urls: string[] = [];
  readonly #skipped: SkippedRow[] = [];
  #skippedCount = 0;

  /** Takes trimmed text that should be a URL. */
  add(text: string, line: number): void {
    if (!isUrl(text)) {
      this.skip(text, line, text ? 'not a URL: start it with https:// or /' : 'the URL is missing');
    } else if (text.includes('\uFFFD')) {
      this.skip(text, line, 'holds bytes that are not UTF-8: save the file as UTF-8');
    } else if (text.length > MAX_URL_BYTES) {
      this.skip(text, line, 'longer than 64 KiB');
    } else if (this.#urls.push(text) > MAX_URLS) {
      throw new RangeError('The list has more than 5,000,000 URLs. Split it.');
    }
  }

  /** Like `add`, for a cell or an element, which may span lines. */
  addField(text: string, line: number): void {
    if (text.includes('\n')) this.skip(text, line, 'runs over several lines');
    else this.add(text, line);
  }

  skip(text: string, line: number, reason: string): void {
    if (this.#skippedCount++ < MAX_SKIPPED) {
      this.#skipped.push({ line, text: text.slice(0, MAX_EXCERPT), reason });
    }
  }

  /** Throws on a list with no URL, which would otherwise pass as "nothing is blocked". */
  finish(format: UrlList['format']): UrlList {
    const [first] = this.#skipped;
    if (this.#urls.length === 0) {
      const cause = first
        ? `Line ${first.line}, ${quote(first.text)}, was skipped (${first.reason}).`
        : 'Give one URL a line, a sitemap, or a CSV file with a column of URLs.';
      throw new Error(`The ${format.startsWith('sitemap') ? 'sitemap' : 'list'} holds no URL. ${cause}`);
    }
    const [urls, sitemaps] = format === 'sitemap-index' ? [[], this.#urls] : [this.#urls, []];
    return { format, urls, sitemaps, skipped: this.#skipped, skippedCount: this.#skippedCount };
  }
}

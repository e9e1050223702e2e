// Sorts what a reader finds into URLs and skipped rows.
import { limits } from '../base/limits.js';
import type { SkippedRow, UrlList } from './types.js';
import { faultOf, hasSecondCell, isPlainUrl, withScheme } from './url-text.js';

const MAX_SKIPPED = 1000;
const MAX_EXCERPT = 200;

/** Quotes a file's text for a message, with control characters escaped. */
export const quote = (text: string): string =>
  JSON.stringify(text.slice(0, 80)).replace(/[\x7f-\x9f]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`);

export class Collector {
  readonly #urls: string[] = [];
  readonly #skipped: SkippedRow[] = [];
  #skippedCount = 0;

  get size(): number {
    return this.#urls.length;
  }

  keep(url: string): void {
    if (this.#urls.push(url) > limits.listUrls)
      throw new RangeError(
        `The list has more than ${limits.listUrls.toLocaleString('en-US')} URLs. Split it.`,
      );
  }

  /** Takes the trimmed text of a cell or an element, which should be a URL. */
  addField(field: string, line: number): void {
    if (isPlainUrl(field)) return this.keep(field);
    const text = withScheme(field);
    const fault = text.includes('\n') ? 'runs over several lines' : faultOf(text);
    if (fault) this.skip(text, line, fault);
    // Here the spaces are plainly the URL's own, and on a line of a list they would not be.
    else this.keep(hasSecondCell(text) ? text.replaceAll(' ', '%20') : text);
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
      const isSitemap = format.startsWith('sitemap');
      const error = new Error(`The ${isSitemap ? 'sitemap' : 'list'} holds no URL. ${cause}`);
      throw isSitemap && !first ? Object.assign(error, { isEmpty: true }) : error;
    }
    const [urls, sitemaps] = format === 'sitemap-index' ? [[], this.#urls] : [this.#urls, []];
    return { format, urls, sitemaps, skipped: this.#skipped, skippedCount: this.#skippedCount };
  }
}

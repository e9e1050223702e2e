/** A row that holds something, but no usable URL. */
export interface SkippedRow {
  /** Counted from 1. */
  line: number;
  /** The first 200 characters of what stood in place of a URL. */
  text: string;
  reason: string;
}

export interface UrlList {
  format: 'list' | 'sitemap' | 'sitemap-index' | 'csv';
  /** In the file's order, with any repeats. Empty only for a sitemap index. */
  urls: string[];
  /** Of a `csv`: one for each column, and empty where it has none. */
  headings?: string[];
  /** With the option `weight`: one for each of `urls`. */
  weights?: number[];
  /** The sitemaps that an index names. They are not fetched. */
  sitemaps: string[];
  /** The first 1,000 skipped rows. */
  skipped: SkippedRow[];
  /** How many rows were skipped in all. */
  skippedCount: number;
}

export interface ReadUrlsOptions {
  /** The column of a CSV or TSV file that holds the URLs: its heading, or its number counted from 1. */
  column?: string | number | undefined;
  /** A column of numbers to give as `weights`, such as `Clicks`: its heading, or its number counted from 1. */
  weight?: string | number | undefined;
  /** Keeps each entry of a sitemap or feed as it is written, even if it is no URL or lacks its scheme. */
  asWritten?: boolean | undefined;
  /** Refuses a source that takes, or unpacks to, more than this. Defaults to the most, 512 MiB. */
  maxBytes?: number | undefined;
}

/** One line of a plain list. `text` is the line, trimmed and unquoted, with `https://` before a bare host. */
export type UrlLine =
  | { kind: 'url'; text: string }
  /** Nothing to test or count. */
  | { kind: 'blank' | 'comment' | 'heading'; text: string }
  /** It must get no verdict, even if the engine would give one, as it does for a row with a tab. */
  | { kind: 'invalid'; text: string; reason: string };

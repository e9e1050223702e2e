import type { Preferences } from '../api/types.js';
import type { Crawler } from './types.js';

export interface OverviewOptions {
  /** The URLs that `blockedUrls` counts. They have no bearing on `access`. */
  urls?: readonly string[] | undefined;
  /** Any URL of the site. Without it, a URL's host is not looked at. */
  origin?: string | undefined;
}

export interface Overview {
  /** The known crawlers in the order of `crawlers`, then the file's other names, then `'*'`. */
  crawlers: CrawlerOverview[];
  /** The known crawlers, summed up. The AI purposes come first. */
  purposes: PurposeOverview[];
  /** How many of the URLs have a verdict. */
  checkedUrls: number;
}

export interface CrawlerOverview {
  name: string;
  /** `null` for a name that is not a known crawler's. */
  purpose: Crawler['purpose'] | null;
  /** Proved over every URL but `/robots.txt`. */
  access: 'open' | 'partial' | 'blocked' | 'unknown';
  /** The name that selected its rules, in lower case. */
  group: string | null;
  blockedUrls: number;
  /** Up to three lines that are responsible for its access, the most telling first. */
  lines: number[];
  /** In seconds. */
  crawlDelay: number | null;
  /** As stated for the whole site. */
  usage: Preferences;
}

export interface PurposeOverview {
  purpose: Crawler['purpose'];
  /** As it stands inside a sentence: `'AI training crawlers'`, `'search crawlers'`. */
  label: string;
  total: number;
  open: number;
  partial: number;
  blocked: number;
  unknown: number;
  /** The counts in plain words, with any caveat after them. */
  sentence: string;
}

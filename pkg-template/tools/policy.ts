import type { Preferences } from '../api/types.js';

/** Sets of crawlers by purpose. `presets` lists the names in each. */
export type Preset = 'ai-training' | 'ai-search' | 'ai-assistant' | 'seo' | 'scraper';

/** Parts of a site. Values are literal and case-sensitive, except in `patterns`: `%20` is a space already escaped. */
export interface Selection {
  /** Folders: `/cart` is `/cart`, `/cart?…` and `/cart/…`, but not `/cartography`. `/cart/` is only `/cart/…`. */
  folders?: readonly string[];
  /** Single pages or files, with any query: `/private.html`. */
  files?: readonly string[];
  /** Extensions, with any query: `pdf` or `.pdf`. */
  fileTypes?: readonly string[];
  /** Names of query parameters, in any place in the query: `sid`. */
  parameters?: readonly string[];
  /** robots.txt patterns, in which `*` is any text and a final `$` is the end: `/search*draft$`. */
  patterns?: readonly string[];
}

/** What crawlers may fetch, and how fast. */
export interface Access {
  /** What must not be fetched. */
  block?: Selection;
  /** Exceptions, which win over `block` and `blockEverything`. */
  allow?: Selection;
  /** Blocks all but `allow`. */
  blockEverything?: boolean;
  /** Seconds between requests, for the crawlers that honour it. */
  crawlDelay?: number;
}

/** More rules for some crawlers, on top of the policy's shared rules. */
export interface CrawlerAccess extends Access {
  /** Crawler names, such as `Googlebot`, or purposes, such as `@search`. */
  agents: readonly string[];
}

/** What a robots.txt should say. The fields of `Access` are shared by every crawler that is let in. */
export interface Policy extends Access {
  /** Crawlers that may fetch nothing. In any list, `@ai` leaves out those that the policy names on their own. */
  blockAgents?: readonly string[];
  /** Crawlers, by purpose, that may fetch nothing, unless `onlyAgents` or `groups` names them. */
  blockPresets?: readonly Preset[];
  /** Lets in only these crawlers and those in `groups`. An empty list is the same as none. */
  onlyAgents?: readonly string[];
  /** More rules for some crawlers. */
  groups?: readonly CrawlerAccess[];
  /** Absolute URLs. */
  sitemaps?: readonly string[];
  /** What may be done with the pages, stated as `Content-Signal` and `Content-Usage`. It blocks nothing. */
  usage?: Partial<Preferences>;
  /** Text for the top of the file. Each of its lines becomes a comment. */
  comment?: string;
}

/** What the `TypeError` for a refused value also holds, so that a form can speak in its own field names. */
export interface Fault {
  /** Where the value is, such as `block.fileTypes`. */
  field: string;
  /** The value, or the part of a list that is wrong. */
  value: string;
  /** What is wrong and the remedy, worded to follow the value: `is not an extension. Write one like "pdf"`. */
  reason: string;
}

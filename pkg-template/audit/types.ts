import type { Crawler } from 'robotlens/tools';
import type { Finding } from '../project/findings.js';
import type { Settings } from '../project/settings.js';

/** Each of these overrules the settings file. */
export interface AuditOptions extends Settings {
  /** The settings file, or `false` for none. By default it is looked for in the folder and above it. */
  config?: string | false | undefined;
  /** For a running site. They go to its origin alone. */
  headers?: Record<string, string> | undefined;
  /** How many pages of a running site to read. The default is 200. */
  maxPages?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Gets the number of pages read so far. */
  onProgress?: ((pages: number) => void) | undefined;
}

/** One cause is one finding, however many URLs and crawlers it affects. */
export interface AuditFinding extends Finding {
  /** The first of `urls`. */
  url?: string;
  /** Up to 100 of those affected. */
  urls?: string[];
  /** How many URLs are affected. */
  count?: number;
  /** The first of `agents`. */
  agent?: string;
  agents?: string[];
}

/** How many of the pages a major crawler may fetch. */
export interface CrawlerReach extends Pick<Crawler, 'name' | 'purpose' | 'obeys'> {
  allowed: number;
  blocked: number;
}

export interface AuditResult {
  version: 1;
  findings: AuditFinding[];
  /** `null` if the site does not say where it is served. */
  origin: string | null;
  /** Such as `/docs`, or empty. */
  basePath: string;
  agents: string[];
  /** Those of `agents` that obey a named group, and not `*`. */
  agentsWithGroup: string[];
  pages: number;
  assets: number;
  sitemapUrls: number;
  crawlers: CrawlerReach[];
  summary: { errors: number; warnings: number; hints: number };
  /** What was assumed or left out. */
  notes: string[];
  /** Why inputs that the settings name could not be used. */
  errors: string[];
}

import type { Dialect, Robots, RobotsResponse } from 'robotlens';

export interface ClientOptions {
  /** Your crawler's name or whole User-Agent header. */
  agent: string;
  /** Replaces the platform's `fetch`. Pass `init` on, so that redirects come back to be checked. */
  fetch?: typeof fetch | undefined;
  /** Sent to each origin that you ask about. Any that may hold a secret goes nowhere that a site points to. */
  headers?: ConstructorParameters<typeof Headers>[0] | undefined;
  /** Shares fetched files between workers. */
  store?: Store | undefined;
  /** Whose timetable to follow while a site's file cannot be had. Defaults to `'rfc9309'`. */
  outages?: 'rfc9309' | 'google' | undefined;
  dialect?: Dialect | undefined;
  /** Milliseconds for one robots.txt. A sitemap gets three times as long. Defaults to 10,000. */
  timeout?: number | undefined;
  /** How much of a robots.txt is read. Defaults to 1 MiB. */
  maxBytes?: number | undefined;
  /** The least milliseconds for which an answer is kept, even with `no-store`. Defaults to 1,000. */
  minAge?: number | undefined;
  /** How many origins are cached. Defaults to 10,000. */
  maxOrigins?: number | undefined;
  /** How many bytes of their files are cached. Defaults to 128 MiB. */
  maxCacheBytes?: number | undefined;
  /** The longest `Crawl-delay` that `wait` sleeps through, in seconds. Defaults to 60. */
  maxDelay?: number | undefined;
  /** The seconds between turns where a site asks for fewer, or for none. Defaults to 0. */
  minDelay?: number | undefined;
  /** Hears of a store that fails, and of each sitemap that is skipped. Defaults to `console.warn`. */
  onProblem?: ((problem: Problem) => void) | undefined;
}

/** A `Map` will do. Either method may return a promise. */
export interface Store {
  get(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  set(key: string, value: string): unknown;
}

export interface Problem {
  /** The sitemap or origin. */
  url: string;
  message: string;
}

export interface CallOptions {
  /** Aborting it rejects this call, and no other caller's. */
  signal?: AbortSignal | undefined;
}

export interface SitemapOptions extends CallOptions {
  /** How many sitemaps and indexes are read. Defaults to 1,000. */
  maxSitemaps?: number | undefined;
  /** Defaults to 5,000,000. */
  maxUrls?: number | undefined;
  /** The milliseconds that fetching may take in all. Defaults to ten minutes. */
  maxTime?: number | undefined;
}

/** The rules to obey at one origin. */
export interface SiteRobots extends Robots {
  /** The latest answer. Its `headers` are only those about caching. */
  readonly response: RobotsResponse;
  /** Whether the rules are those of an earlier answer, since the latest was a failure. */
  readonly isStale: boolean;
  /** When the client will next ask the site, in milliseconds since 1970. */
  readonly expires: number;
  /** The `Crawl-delay` for the client's agent, in seconds, or 0. */
  readonly delay: number;
}

export interface Client {
  /** For an http or https URL of any origin. */
  isAllowed(url: string | URL, options?: CallOptions): Promise<boolean>;
  robotsFor(url: string | URL, options?: CallOptions): Promise<SiteRobots>;
  /** Resolves when it is this caller's turn at that origin. Rejects with a `CrawlDelayError` past `maxDelay`. */
  wait(url: string | URL, options?: CallOptions): Promise<void>;
  /** The URLs in a site's sitemaps, or in one sitemap or feed if `url` names one. */
  sitemapUrls(url: string | URL, options?: SitemapOptions): AsyncIterable<string>;
}

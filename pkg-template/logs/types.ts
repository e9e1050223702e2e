import type { Source } from '../api/types.js';
import type { Crawler } from '../tools/types.js';

/** A log's text, or its bytes in any form. They may be gzipped. */
export type LogSource =
  string | Uint8Array | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface LogOptions {
  /** The robots.txt to judge the requests by. Defaults to one that allows everything. */
  robots?: Source | undefined;
  /** An earlier robots.txt. Each crawler then has what the change from it would block and admit. */
  before?: Source | undefined;
  /** Leaves out earlier requests. */
  since?: Date | undefined;
  /** Any URL of the site. Requests that a log records for another host are then left out. */
  origin?: string | undefined;
  /** By a crawler's name, the addresses and CIDR ranges that its operator publishes. */
  ranges?: Readonly<Record<string, readonly string[]>> | undefined;
  /** How many paths to keep counts of, over all crawlers. Defaults to 0. */
  maxPaths?: number | undefined;
  /** Called with the bytes read so far, as they are stored. */
  onProgress?: ((bytes: number) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** The requests that one line blocks. */
export interface RuleRequests {
  line: number;
  /** As written. */
  rule: string;
  requests: number;
  /** Up to three paths. */
  examples: string[];
}

export interface Requests {
  /** With those for `/robots.txt`, which are never blocked. */
  requests: number;
  blocked: number;
  /** The lines that block them, the busiest first. */
  rules: RuleRequests[];
  /** In ISO 8601, or `null` if the log gives no time that can be read. */
  first: string | null;
  last: string | null;
  /** Whether it asks for `/robots.txt` anywhere in the logs, even before `since`. */
  fetchedRobots: boolean;
}

export interface CrawlerRequests extends Requests {
  name: string;
  /** Both are `null` for a name that is not a known crawler's. */
  purpose: Crawler['purpose'] | null;
  obeys: Crawler['obeys'] | null;
  /**
   * What to do about its blocked requests, if it has any. `refuse`: have the server refuse it. `verify`: it is a
   * search engine, so check its addresses first. `leave`: its name may be that of a person's tool.
   */
  remedy: 'refuse' | 'verify' | 'leave' | null;
  /** With `ranges` for it: the requests from outside them, which the other figures leave out. */
  impostors: (Requests & { /** The first ten. */ addresses: string[] }) | null;
  /** With `ranges` for it: how many of its requests had no address to check. */
  unverified: number;
  /** With `before`. The lines of `admitted` are those of the earlier file. */
  change?: Record<'lost' | 'admitted', { requests: number; rules: RuleRequests[] }>;
  /** With `maxPaths`: each path but `/robots.txt`, the most requested first, and its requests. */
  paths?: { urls: string[]; counts: number[] };
}

/** How the lines of one log were taken. Blank lines and comments are not counted. */
export interface LogLines {
  requests: number;
  /** Cut off, or in no known format. */
  junk: number;
  /** In a format with no User-Agent field. */
  withoutAgent: number;
  /** Sound, but no request for a path: a server's own message, a repeat, or a request such as `OPTIONS *`. */
  other: number;
  /** The number of the first line that is junk or has no User-Agent field. */
  firstSkipped: number | null;
  /** Whether its gzip ends early or is damaged, so that any number of lines are missing. */
  isDamaged: boolean;
}

export interface LogReport {
  /** Every program that names itself, the one with the most blocked requests first. */
  crawlers: CrawlerRequests[];
  /** One for each log. */
  logs: LogLines[];
  /** The `junk` and `withoutAgent` lines of all logs. */
  skipped: number;
  /** Requests from browsers or with no header, which are not judged. */
  browsers: number;
  /** Crawlers' requests that `since` left out, and those that `origin` did. */
  earlier: number;
  otherHosts: number;
  /** The first twenty hosts that crawlers asked for, if the log names them. */
  hosts: string[];
  /**
   * The requests that a bound on memory left out. `names`: not judged, since 2,000 names were already held.
   * `rules`: in `blocked`, but under no line. `paths`: judged, but not in `paths`.
   */
  leftOut: { names: number; rules: number; paths: number };
}

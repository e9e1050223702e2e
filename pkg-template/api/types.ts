import type { Fetch } from '../base/redirects.js';
import type { Status } from '../base/status.js';

/** The content of a robots.txt file. Pass bytes if you have them: crawlers read bytes. */
export type Source = string | Uint8Array | ArrayBuffer;

/** A family of crawlers that read robots.txt alike. */
export type Dialect = 'rfc9309' | 'google' | 'bing' | 'yandex';

export interface ParseOptions {
  /** Any URL of the site that serves the file. Without it, a URL's host is not looked at. */
  origin?: string | URL | undefined;
  /** Reads the file this way for every crawler. Without it, each crawler uses its own dialect. */
  dialect?: Dialect | undefined;
}

/** A place in the file. */
export interface Position {
  /** Counted from 1. */
  line: number;
  /** UTF-16 offsets into the string that was passed or, for bytes, into what `TextDecoder` makes of them. */
  from: number;
  to: number;
}

/** An `Allow` or `Disallow` line. Its position spans the directive, without any comment. */
export interface Rule extends Position {
  /** Its effect, which for Yandex's empty `Disallow:` is to allow. */
  allow: boolean;
  /** As written. */
  pattern: string;
}

/** A part of each day, in minutes after midnight. */
export interface Hours {
  start: number;
  end: number;
}

/** Consent to each use of a page: given, refused, or `null` for not stated. */
export interface Preferences {
  search: boolean | null;
  aiInput: boolean | null;
  aiTrain: boolean | null;
}

export interface Usage extends Preferences {
  /** The addresses of the RSL licences that apply. */
  licenses: string[];
}

/** What each directive's value holds. */
export interface DirectiveData {
  sitemap: { url: string };
  license: { url: string };
  host: { host: string };
  'crawl-delay': { seconds: number };
  'clean-param': { params: string[]; path: string | null };
  'request-rate': { requests: number; seconds: number; hours: Hours | null };
  'visit-time': { hours: Hours };
  'content-signal': { path: string | null; preferences: Preferences };
  'content-usage': { path: string | null; preferences: Preferences };
}

/** A directive other than `User-agent`, `Allow` and `Disallow`. */
export interface Directive extends Position {
  /** In lower case. */
  name: string;
  /** As written. */
  value: string;
  /** `null` for an unknown directive or a malformed value. */
  data: DirectiveData[keyof DirectiveData] | null;
}

/** A run of `User-agent` lines, and what follows up to the next run. */
export interface Group extends Position {
  agents: (Position & { name: string })[];
  rules: Rule[];
  directives: Directive[];
}

export interface Verdict {
  allowed: boolean;
  reason: 'rule' | 'no-match' | 'no-group' | 'robots-txt' | 'unreadable' | 'unavailable' | 'unreachable';
  /** The winner. */
  rule: Rule | null;
  /** The winner's whole directive as written, such as `'disallow:/a'`. */
  ruleText: string | null;
  /** The rules that matched and lost, strongest first. */
  overridden: Rule[];
  /** The crawler name that was used. */
  agent: string;
  /** The name that selected the rules, in lower case, such as `'googlebot'` or `'*'`. */
  group: string | null;
  dialect: Dialect;
  /** As given. */
  url: string;
  /** The parts of `url` that the winner's literal text matched. */
  matched: [from: number, to: number][];
  /** Sentences on why the winner wins, where its text does not show that. */
  notes: string[];
}

/** A parsed file. Each `agent` is a crawler's name or a whole User-Agent header, and defaults to `'*'`. */
export interface Robots {
  /** Throws on an invalid URL, or one of another origin. */
  isAllowed(url: string | URL, agent?: string): boolean;
  /** Like `isAllowed`, but gives a `Status`, and never throws for a URL. */
  check(url: string | URL, agent?: string): Status;
  /** One `Status` for each URL. Never throws for a URL. `lines` receives each one's deciding line, or 0. */
  checkAll(urls: readonly (string | URL)[], agent?: string, lines?: Uint32Array): Uint8Array;
  /** The verdict, with its grounds. Throws as `isAllowed` does. */
  explain(url: string | URL, agent?: string): Verdict;
  /** The seconds that the file asks the crawler to wait between requests. */
  crawlDelay(agent?: string): number | undefined;
  /** The stated AI and search preferences. */
  usage(url: string | URL, agent?: string): Usage;
  readonly sitemaps: readonly string[];
  readonly groups: readonly Group[];
  /** Every directive but `User-agent`, `Allow` and `Disallow`, in a group or not. */
  readonly directives: readonly Directive[];
}

export interface FetchOptions {
  /** Aborting it rejects the call. */
  signal?: AbortSignal | undefined;
  /** Such as your crawler's `User-Agent`. */
  headers?: Readonly<Record<string, string>> | Headers | undefined;
  /** Replaces the platform's `fetch`. Pass `init` on, so that redirects come back to be checked. */
  fetch?: Fetch | undefined;
  /** Milliseconds for the whole exchange, after which the file is unreachable. Defaults to 10,000. */
  timeout?: number | undefined;
  /** Where to stop reading. Defaults to the most, 16 MiB. */
  maxBytes?: number | undefined;
  dialect?: Dialect | undefined;
}

/** How a fetch went. */
export interface RobotsResponse {
  /** After any redirects. */
  url: string;
  /**
   * What the answer says of the site's file. Status 429 or 5xx is `unreachable`, though some crawlers take it for a
   * missing file: a verdict's `reason` says what one crawler does.
   */
  outcome: 'file' | 'unavailable' | 'unreachable' | 'not-modified';
  /** The HTTP status; 0 for no whole answer, as after too many redirects. */
  status: number;
  /** The answer's headers, by their names in lower case. Empty if `status` is 0. */
  headers: Record<string, string>;
  /** The file, or `null` if there is none to obey. */
  body: Uint8Array | null;
  /** Whether reading stopped at `maxBytes`. */
  truncated: boolean;
  /** Why there was no answer. A browser gives a refusal by its cross-origin rules as a network failure. */
  error: string | null;
}

export interface FetchedRobots extends Robots {
  readonly response: RobotsResponse;
}

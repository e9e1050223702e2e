import type { Position, Preferences, Verdict } from '../api/types.js';

/** UTF-16 offsets into the file's text. */
export interface Range {
  from: number;
  to: number;
}

export interface Edit extends Range {
  insert: string;
}

export type Severity = 'error' | 'warning' | 'info';

/** What a fix does to crawlers. */
export interface Effect {
  /** `null` if that is not proved. */
  changesVerdicts: boolean | null;
  /** Words to follow the fix's title, such as `'changes nothing'`, or who loses or gains what. */
  text: string;
}

export interface Fix {
  title: string;
  /** Whether it changes no verdict for any crawler, in any dialect. */
  safe: boolean;
  /** Whether `fix` may apply it. One that deletes a rule, other than an exact repeat, needs a person. */
  bulk: boolean;
  /** Proved when it is first read, within an allowance. `effectOf` proves one that is left open. */
  effect: Effect;
  /** In order, not overlapping, and all relative to the text as it is now. */
  edits: Edit[];
}

export interface Diagnostic extends Position {
  /** The rule's id, such as `'missing-colon'`. */
  code: string;
  severity: Severity;
  message: string;
  fixes: Fix[];
}

/** As much of a finding as an ignore comment needs. */
export type Ignorable = Pick<Diagnostic, 'code' | 'from'>;

export interface LintSettings {
  /** By id: a rule's severity, or `'off'`. */
  rules?: Readonly<Record<string, Severity | 'off'>> | undefined;
  /** More directive names for `unknown-directive` to accept. */
  knownDirectives?: readonly string[] | undefined;
}

export interface LintOptions extends LintSettings {
  /** The site's URLs, for the rules that need them. */
  urls?: readonly string[] | undefined;
  /** Any URL of the site. URLs of other origins are then left out. */
  origin?: string | undefined;
}

export interface Token extends Range {
  /**
   * A directive's name is `user-agent`, `allow`, `disallow`, `directive` or `unknown`. A pattern is made of
   * `path`, `wildcard` and `escape`. Other values are `agent`, `url`, `number` or `value`. A line that is
   * no directive is `invalid`.
   */
  kind:
    | 'comment'
    | 'user-agent'
    | 'allow'
    | 'disallow'
    | 'directive'
    | 'unknown'
    | 'agent'
    | 'path'
    | 'wildcard'
    | 'escape'
    | 'url'
    | 'number'
    | 'value'
    | 'invalid';
}

/** A suggestion, which replaces its range with `insert`. Suggestions come filtered, the best first. */
export interface Completion extends Edit {
  label: string;
  kind: 'directive' | 'crawler' | 'path';
  detail: string;
}

/** All of it is plain text. */
export interface Hover extends Range {
  title: string;
  paragraphs: string[];
  /** The address of a page that says more. */
  docs: string | null;
}

export interface Template {
  /** The front matter and the lines that hold tags, in order. */
  ranges: Range[];
  hasFrontMatter: boolean;
  /** Whether tags may add, drop or change rules and groups. Verdicts then hold only for the built file. */
  writesRules: boolean;
}

export interface SessionOptions {
  text: string;
  urls?: readonly string[] | undefined;
  /** A crawler's name or User-Agent header. Defaults to `'*'`. */
  agent?: string | undefined;
  /** Any URL of the site. Without it, a URL's host is not looked at. */
  origin?: string | undefined;
  lint?: LintSettings | undefined;
}

/** A file being edited, with its URLs. A call that throws leaves the session as it was. */
export interface Session {
  readonly text: string;
  readonly urls: readonly string[];
  readonly agent: string;
  readonly origin: string | undefined;
  setText(text: string): void;
  edit(from: number, to: number, insert: string): void;
  setUrls(urls: readonly string[]): void;
  /** Appends to the URLs. Load a long list in steps, and ask for verdicts only after the last. */
  addUrls(urls: readonly string[]): void;
  setAgent(agent: string): void;
  setOrigin(origin: string | undefined): void;
  /** For each URL, its `Status` and its deciding line, or 0. The arrays are the caller's to keep. */
  verdicts(): { status: Uint8Array; line: Uint32Array };
  /** For the session's crawler, or for another. Throws on an invalid URL, or one of another origin. */
  explain(url: string, agent?: string): Verdict;
  /** For each rule in force, how many URLs it decides and how many it matches. */
  coverage(): { line: number; decides: number; matches: number }[];
  /** As `overview`, for the text and URLs. It counts again only for the crawlers that an edit touches. */
  overview(): Overview;
  /** The cheap part of `coverage`, for the rules in force in a range. `from` and `to` span each rule. */
  decided(from?: number, to?: number): (Position & { allow: boolean; decides: number })[];
  /** The groups, in a range, that do not apply to the crawler. */
  inactive(from?: number, to?: number): Range[];
  /** The groups, as the crawler reads them. `names` are the values of their `User-agent` lines. */
  groups(): (Range & { names: string[] })[];
  /** The parts that a site generator would fill in, if the text has any. */
  template(): Template | null;
  /**
   * `deep` adds the costly proofs, and then equals `lint` with the same URLs. Ask for it after a pause.
   * `template` leaves out what may not hold once the text's tags are filled in.
   */
  diagnostics(options?: { deep?: boolean; template?: boolean }): Diagnostic[];
  /** As `ignoreFix`, for the text as it is now. It reads only the finding's line and the one above. */
  ignoreFix(finding: Ignorable): Fix | null;
  /** The tokens of the lines that a range touches, in order. */
  tokens(from?: number, to?: number): Token[];
  complete(at: number): Completion[];
  hover(at: number): Hover | null;
  /** Frees its memory now. Optional: an unreferenced session is collected, and a disposed one still works. */
  dispose(): void;
}

export interface Crawler {
  /** Its name in robots.txt. */
  name: string;
  operator: string | null;
  purpose:
    | 'search'
    | 'ai-training'
    | 'ai-search'
    | 'ai-assistant'
    | 'seo'
    | 'social'
    | 'ads'
    | 'archive'
    | 'scraper'
    | 'other';
  /** The names that it looks for, its own first. */
  chain: string[];
  /** `control` is a name that states a preference, and fetches nothing. */
  obeys: 'yes' | 'no' | 'sometimes' | 'unknown' | 'control';
  /** Whether it honours `Crawl-delay`; `null` if its operator does not say. */
  crawlDelay: boolean | null;
  /** For a retired name, what replaced it. */
  successor: string | null;
  /** Whether it is one of the search and AI crawlers that most sites care about. */
  major: boolean;
  docs: string | null;
  /** What people know its work as, such as `'Gemini, Vertex AI'`. */
  products: string | null;
}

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

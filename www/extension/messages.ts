// What the popup asks, and what the background script answers. All of it crosses as JSON.
/// <reference types="chrome" />
import type { Verdict } from 'robotlens';
import type { Crawler, Diagnostic, PurposeOverview } from 'robotlens/tools';

/** `mark` with a `null` agent removes the marks. */
export type Question =
  { type: 'check'; tabId: number } | { type: 'mark'; tabId: number; agent: string | null };
export type Answer<T> = { value: T } | { error: string };

export interface File {
  /**
   * `busy` is a failure that only some crawlers take for a missing file. `unanswered` and `redirected` mean
   * that this browser could not read it, which gives no verdict.
   */
  state: 'found' | 'missing' | 'busy' | 'failing' | 'unanswered' | 'redirected';
  url: string;
  status: number;
  truncated: boolean;
}

export interface Directives {
  source: 'meta' | 'header';
  /** `*` stands for every crawler that no other row of this source names. */
  agents: string[];
  words: string[];
}

export interface Report {
  url: string;
  file: File;
  verdicts: { crawler: Crawler; verdict: Verdict }[];
  /** For the whole site. Empty if the file is unreachable, or only its start was read. */
  purposes: PurposeOverview[];
  /** The search crawlers that are told `noindex` on a page that they may not fetch. */
  blindToNoindex: string[];
  directives: Directives[];
  /** Why the page's headers could not be read. */
  headersError: string | null;
  /** The most serious ones. */
  problems: Diagnostic[];
  problemCount: number;
  /** The crawler whose blocked links are marked now. */
  marked: string | null;
}

/** Takes the place of a report until the person lets the extension fetch from the site. */
export interface AccessNeeded {
  url: string;
  /** Match patterns, for `permissions.request`. */
  access: { thisSite: string[]; allSites: string[] };
}

export interface Marks {
  blocked: number;
  allowed: number;
  /** Links to other origins, which this site's file does not govern. */
  elsewhere: number;
}

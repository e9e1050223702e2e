import type { Rule } from '../api/types.js';

export interface DiffOptions {
  /** Names, or purposes such as `@search`. Defaults to every crawler, known or not. */
  agents?: readonly string[] | undefined;
  urls?: readonly string[] | undefined;
  /** Any URL of the site. URLs of other origins are then left out. */
  origin?: string | undefined;
}

export interface Change {
  /** `*` stands for the crawlers that have no group of their own, and follow that one. */
  agent: string;
  /** An example that flips. */
  path: string;
  allowedBefore: boolean;
  allowedAfter: boolean;
  before: Rule | null;
  after: Rule | null;
}

/** A change, with all the crawlers that see it. */
export interface ChangeGroup extends Omit<Change, 'agent'> {
  agents: string[];
}

/** Listed URLs that flip for the same crawlers. `line` decides them in the new file, and is 0 if none does. */
export interface FlipGroup {
  agents: string[];
  urls: string[];
  allowedAfter: boolean;
  line: number;
}

/** A change in something that is not a rule. */
export interface DirectiveChange {
  /** Its name in lower case. For a usage preference: `search`, `ai-input` or `ai-train`. */
  directive: string;
  /** Empty if it is about the whole file. */
  agents: string[];
  /** For a usage preference, an example of the paths concerned. */
  path: string | null;
  /** Seconds for a delay, consent for a usage preference, and otherwise text. `null` if nothing is stated. */
  before: string | number | boolean | null;
  after: string | number | boolean | null;
}

export interface Diff {
  /** Of verdicts, over every possible URL. `'unknown'` if the work budget ran out first. */
  equivalent: boolean | 'unknown';
  /** Whether `changeGroups` has every kind of change. If not, one that it lacks may still exist. */
  complete: boolean;
  changeGroups: ChangeGroup[];
  /** From `urls`. */
  flipGroups: FlipGroup[];
  directives: DirectiveChange[];
  /** `changeGroups`, with an entry for each crawler. */
  changes: Change[];
  /** `flipGroups`, with an entry for each crawler and URL. Made when first read, as it may be huge. */
  flipped: { agent: string; url: string; allowedAfter: boolean; line: number }[];
}

import * as wasm from '#tools';
import type { Rule, Source } from '../api/types.js';
import { checkAgent } from '../base/agent.js';
import { checkArray, checkOptions } from '../base/checks.js';
import { sourceData } from '../base/source.js';
import { type Code, loadError } from '../runtime/codes.js';
import { writePair } from '../runtime/input.js';
import { type CrawlerDiff, eachChange, eachFlip, groupChanges, groupFlips } from './diff-lists.js';
import { withHandle } from './state.js';

export interface DiffOptions {
  /** Defaults to every crawler, known or not. */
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
  changeGroups: ChangeGroup[];
  /** From `urls`. */
  flipGroups: FlipGroup[];
  directives: DirectiveChange[];
  /** `changeGroups`, with an entry for each crawler. */
  changes: Change[];
  /** `flipGroups`, with an entry for each crawler and URL. Made when first read, as it may be huge. */
  flipped: { agent: string; url: string; allowedAfter: boolean; line: number }[];
}

/** The module's answer. */
interface Compared {
  equivalent: boolean | null;
  crawlers: CrawlerDiff[];
  directives: DirectiveChange[];
}

/** Whether two files give the same verdict on every possible URL, with an example of each kind of change. */
export function diff(before: Source, after: Source, options?: DiffOptions): Diff {
  const { agents, urls = [], origin } = checkOptions(options, ['agents', 'urls', 'origin']);
  const names =
    agents === undefined ? undefined : Array.from(checkArray(agents, 'list of agents'), checkAgent);
  if (names?.length === 0)
    throw new TypeError('The list of agents is empty. Name a crawler, or leave it out.');
  const old = sourceData(before);
  const query = (slot: number, serial: number, length: number) =>
    wasm.diff(slot, serial, length, { agents: names, fromBytes: typeof old !== 'string' });
  const answer = withHandle(after, { urls, origin }, (handle) =>
    handle.ask<Compared | Code>(query, () => writePair(old, '')),
  );
  if (typeof answer === 'number') throw loadError(answer);

  const { equivalent, crawlers, directives } = answer;
  // A copy, since the caller may change the list before reading `flipped`.
  const listed = crawlers.length > 0 ? Array.from(urls, String) : [];
  let flipped: Diff['flipped'] | undefined;
  return {
    equivalent: equivalent ?? 'unknown',
    changeGroups: groupChanges(crawlers),
    flipGroups: groupFlips(crawlers, listed),
    directives,
    changes: eachChange(crawlers),
    get flipped() {
      return (flipped ??= eachFlip(crawlers, listed));
    },
    set flipped(list) {
      flipped = list;
    },
  };
}

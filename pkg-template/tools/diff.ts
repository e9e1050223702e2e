import * as wasm from '#tools';
import type { Rule, Source } from '../api/types.js';
import { checkAgent } from '../base/agent.js';
import { checkArray, checkOptions } from '../base/checks.js';
import { sourceData } from '../base/source.js';
import { type Code, loadError } from '../runtime/codes.js';
import { writePair } from '../runtime/input.js';
import { withHandle } from './state.js';

export interface DiffOptions {
  /** Defaults to `*`, each crawler that either file names, and major crawlers that see a change of their own. */
  agents?: readonly string[] | undefined;
  urls?: readonly string[] | undefined;
  /** Any URL of the site. URLs of other origins are then left out. */
  origin?: string | undefined;
}

export interface Change {
  agent: string;
  /** An example that flips. */
  path: string;
  allowedBefore: boolean;
  allowedAfter: boolean;
  before: Rule | null;
  after: Rule | null;
}

export interface Diff {
  /** Over every possible URL. `'unknown'` if the work budget ran out first. */
  equivalent: boolean | 'unknown';
  changes: Change[];
  /** From `urls`. `line` decides in the new file. */
  flipped: { agent: string; url: string; allowedAfter: boolean; line: number }[];
}

type CrawlerDiff = [
  agents: string[],
  changes: Omit<Change, 'agent' | 'allowedBefore'>[],
  flipped: Uint32Array,
];

/** Whether two files give the same verdict on every possible URL, with an example of each kind of change. */
export function diff(before: Source, after: Source, options?: DiffOptions): Diff {
  const { agents, urls = [], origin } = checkOptions(options, ['agents', 'urls', 'origin']);
  const names =
    agents === undefined ? undefined : Array.from(checkArray(agents, 'list of agents'), checkAgent);
  if (names?.length === 0)
    throw new TypeError('The list of agents is empty. Name a crawler, or leave it out.');
  const old = sourceData(before);
  const query = (slot: number, serial: number, length: number) =>
    wasm.diff(slot, serial, length, typeof old !== 'string', names);
  const answer = withHandle(after, { urls, origin }, (handle) =>
    handle.ask<unknown[] | Code>(query, () => writePair(old, '')),
  );
  if (typeof answer === 'number') throw loadError(answer);

  const result: Diff = {
    equivalent: (answer[0] as boolean | undefined) ?? 'unknown',
    changes: [],
    flipped: [],
  };
  for (let at = 1; at < answer.length; at += 3) {
    const [crawlers, changes, rows] = answer.slice(at, at + 3) as CrawlerDiff;
    for (const agent of crawlers) {
      for (const { path, allowedAfter, ...rules } of changes) {
        result.changes.push({ agent, path, allowedBefore: !allowedAfter, allowedAfter, ...rules });
      }
      for (let i = 0; i < rows.length; i += 3) {
        result.flipped.push({
          agent,
          url: String(urls[rows[i]!]),
          allowedAfter: rows[i + 1] === 1,
          line: rows[i + 2]!,
        });
      }
    }
  }
  return result;
}

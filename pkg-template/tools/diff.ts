import * as wasm from '#tools';
import type { Rule, Source } from '../api/types.js';
import { checkAgent } from '../base/agent.js';
import { checkArray, checkOptions } from '../base/checks.js';
import { sourceData } from '../base/source.js';
import { type Code, loadError } from '../runtime/codes.js';
import { writePair } from '../runtime/input.js';
import type { Columns } from './columns.js';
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

/** The module's answer, which has one entry for each set of crawlers that see the same changes. */
interface Compared {
  equivalent: boolean | null;
  crawlers: {
    agents: string[];
    changes: Omit<Change, 'agent' | 'allowedBefore'>[];
    flipped: Columns<'url' | 'allowedAfter' | 'line'>;
  }[];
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

  const result: Diff = { equivalent: answer.equivalent ?? 'unknown', changes: [], flipped: [] };
  for (const { agents: alike, changes, flipped } of answer.crawlers) {
    for (const agent of alike) {
      for (const { path, allowedAfter, ...rules } of changes) {
        result.changes.push({ agent, path, allowedBefore: !allowedAfter, allowedAfter, ...rules });
      }
      for (let i = 0; i < flipped.url.length; i++) {
        result.flipped.push({
          agent,
          url: String(urls[flipped.url[i]!]),
          allowedAfter: flipped.allowedAfter[i] === 1,
          line: flipped.line[i]!,
        });
      }
    }
  }
  return result;
}

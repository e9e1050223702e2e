import * as wasm from '#tools';
import type { Source } from '../api/types.js';
import { checkAgent } from '../base/agent.js';
import { checkArray, checkOptions } from '../base/checks.js';
import { sourceData } from '../base/source.js';
import { type Code, loadError } from '../runtime/codes.js';
import { writePair } from '../runtime/input.js';
import { expandCrawlers } from './crawlers.js';
import { type CrawlerDiff, eachChange, eachFlip, groupChanges, groupFlips } from './diff-lists.js';
import type { Diff, DiffOptions, DirectiveChange } from './diff-types.js';
import { withHandle } from './state.js';

/** The module's answer. */
interface Compared {
  equivalent: boolean | null;
  complete: boolean;
  crawlers: CrawlerDiff[];
  directives: DirectiveChange[];
}

/** Whether two files give the same verdict on every possible URL, with an example of each kind of change. */
export function diff(before: Source, after: Source, options?: DiffOptions): Diff {
  const { agents, urls = [], origin } = checkOptions(options, ['agents', 'urls', 'origin']);
  const names =
    agents === undefined
      ? undefined
      : expandCrawlers(Array.from(checkArray(agents, 'list of agents'), checkAgent));
  if (names?.length === 0)
    throw new TypeError('The list of agents is empty. Name a crawler, or leave it out.');
  const old = sourceData(before);
  const query = (slot: number, serial: number, length: number) =>
    wasm.diff(slot, serial, length, { agents: names, fromBytes: typeof old !== 'string' });
  const answer = withHandle(after, { urls, origin }, (handle) =>
    handle.ask<Compared | Code>(query, () => writePair(old, '')),
  );
  if (typeof answer === 'number') throw loadError(answer);

  const { equivalent, complete, crawlers, directives } = answer;
  // A copy, since the caller may change the list before reading `flipped`.
  const listed = crawlers.length > 0 ? Array.from(urls, String) : [];
  let flipped: Diff['flipped'] | undefined;
  return {
    equivalent: equivalent ?? 'unknown',
    complete,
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

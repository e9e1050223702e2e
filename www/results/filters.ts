// Counts and picks URLs. It runs on each keystroke, so it is passes over typed arrays and nothing else.
import { Status } from 'robotlens/tools';
import { folderMatcher } from './folders.js';
import { matcherOf } from './search.js';
import type { Scene } from './url-row.js';

export type Filter = 'all' | 'blocked' | 'allowed' | 'changed' | 'untested' | 'cursor';
export type Totals = Record<Filter, number>;

export function totalsOf({ status, before, line, cursorLine }: Scene): Totals {
  const byStatus = new Uint32Array(4);
  let changed = 0;
  let cursor = 0;
  for (let i = 0; i < status.length; i++) {
    byStatus[status[i]!]!++;
    changed += +(status[i] !== before[i]);
    cursor += +(line[i] === cursorLine);
  }
  const [blocked, allowed] = [byStatus[Status.Blocked]!, byStatus[Status.Allowed]!];
  return {
    all: status.length,
    blocked,
    allowed,
    changed,
    cursor,
    untested: status.length - blocked - allowed,
  };
}

const TESTS: Record<Filter, (scene: Scene, i: number) => boolean> = {
  all: () => true,
  blocked: ({ status }, i) => status[i] === Status.Blocked,
  allowed: ({ status }, i) => status[i] === Status.Allowed,
  changed: ({ status, before }, i) => status[i] !== before[i],
  untested: ({ status }, i) => status[i]! >= Status.Invalid,
  cursor: ({ line, cursorLine }, i) => line[i] === cursorLine,
};

/** What the URLs are narrowed by, whatever their verdicts. Either may be empty. */
export interface Search {
  query: string;
  /** A folder's address. */
  folder: string;
}

export class Picker {
  #picked = new Uint32Array();
  #search = { urls: [] as readonly string[], query: '', folder: '', found: new Uint8Array() };

  /** The indexes of the URLs that pass, in order. They are valid until the next call. */
  pick(scene: Scene, filter: Filter, search: Search): Uint32Array {
    const total = scene.status.length;
    if (this.#picked.length < total) this.#picked = new Uint32Array(total);
    const [picked, passes, found] = [
      this.#picked,
      TESTS[filter],
      search.query || search.folder ? this.#find(scene.urls, search) : null,
    ];
    let count = 0;
    for (let i = 0; i < total; i++) if ((!found || found[i]) && passes(scene, i)) picked[count++] = i;
    return picked.subarray(0, count);
  }

  #find(urls: readonly string[], { query, folder }: Search): Uint8Array {
    const last = this.#search;
    const known =
      last.urls === urls && last.query === query && last.folder === folder ? last.found : new Uint8Array();
    if (known.length === urls.length) return known;
    const [found, matches, isInFolder] = [
      new Uint8Array(urls.length),
      matcherOf(query),
      folderMatcher(folder),
    ];
    found.set(known);
    for (let i = known.length; i < urls.length; i++)
      found[i] = +((!folder || isInFolder(urls[i]!)) && matches(urls[i]!));
    this.#search = { urls, query, folder, found };
    return found;
  }
}

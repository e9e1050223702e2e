// People who move on to another site often paste its URLs before its file. The first site's draft must not
// be left with them.
import { isSameSite, listHost, statedHost } from './site-name.js';
import type { Draft } from './storage/draft.js';

export class OwnList {
  /** The draft on show, when its list was last that of its own site. */
  #last: Draft | undefined;

  start(draft: Draft): void {
    this.#last = undefined;
    this.see(draft);
  }

  see(draft: Draft): void {
    const site = statedHost(draft) ?? draft.name;
    if (!this.#isDisplaced(draft) && isSameSite(listHost(draft.urls), site)) this.#last = draft;
  }

  /** The draft as it is kept, when another file takes the list that is on show. */
  toKeep(draft: Draft): Draft | undefined {
    if (!this.#isDisplaced(draft)) return undefined;
    const { name, urls, origin } = this.#last!;
    return { ...draft, name: draft.named ? draft.name : name, urls, origin };
  }

  #isDisplaced({ urls }: Draft): boolean {
    return this.#last !== undefined && !isSameSite(listHost(this.#last.urls), listHost(urls));
  }
}

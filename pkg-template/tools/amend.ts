import * as wasm from '#tools';
import type { Preferences } from '../api/types.js';
import { checkFields, checkStrings } from '../base/checks.js';
import type { Rewritten } from './author.js';
import { withHandle } from './state.js';
import { checkUsage } from './usage.js';
import { type Refused, refusalOf } from './written.js';

/** In a list of crawlers, a purpose such as `@ai` stands for its crawlers. */
export interface Amendment {
  /** These may then fetch nothing. */
  block?: readonly string[];
  /** These get the general rules, or everything if those block all. */
  unblock?: readonly string[];
  /** What `Content-Signal` and `Content-Usage` say of the whole site. `null` removes a preference. */
  usage?: Partial<Preferences>;
}

export interface Amended<T> {
  text: T;
  /** The crawlers that are blocked now, and were not. */
  blocked: string[];
  /** The crawlers that got their access back. */
  unblocked: string[];
  /** What was done, in a sentence or two. */
  summary: string;
}

/** As `amend`, and says what it did. */
export function amendWithAccount<T extends string | Uint8Array>(
  source: T,
  change: Amendment,
): Amended<Rewritten<T>> {
  const known = ['block', 'unblock', 'usage'];
  const { block = [], unblock = [], usage = {} } = checkFields(change, 'change', known);
  const { search, aiInput, aiTrain } = checkUsage(usage);
  const checked = {
    block: checkStrings(block, 'field block'),
    unblock: checkStrings(unblock, 'field unblock'),
    // The module reads `null` and `undefined` alike.
    usage: [search, aiInput, aiTrain].map(String),
  };
  return withHandle(source, {}, (handle) => {
    const answer = handle.ask<Amended<unknown> | Refused>((slot, serial) =>
      wasm.amend(slot, serial, checked),
    );
    if ('refusal' in answer) throw refusalOf(answer);
    return { ...answer, text: (answer.text ?? handle.state.source) as Rewritten<T> };
  });
}

/**
 * Blocks or unblocks crawlers, and states usage preferences, with few edits. It is proved that every other crawler
 * keeps its verdicts, or else this throws.
 */
export function amend<T extends string | Uint8Array>(source: T, change: Amendment): Rewritten<T> {
  return amendWithAccount(source, change).text;
}

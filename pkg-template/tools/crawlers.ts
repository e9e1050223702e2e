import table from '#crawlers';
import * as wasm from '#tools';
import { checkAgent } from '../base/agent.js';
import { checkString, checkStrings } from '../base/checks.js';
import { guarded } from '../runtime/instance.js';
import type { Crawler } from './types.js';
import { refusalOf } from './written.js';

/** The search, AI, SEO and social crawlers that robotlens knows. */
export const crawlers: readonly Crawler[] = table;

const named = (name: string | undefined) => crawlers.find((crawler) => crawler.name === name);

/** The known crawler of a name or a User-Agent header. */
export function identify(nameOrHeader: string): Crawler | null {
  checkAgent(nameOrHeader);
  return named(guarded(() => wasm.identify(nameOrHeader))) ?? null;
}

/** The crawlers whose name, operator, products or purpose fit every word of a query, the best first. */
export function searchCrawlers(query: string): Crawler[] {
  checkString(query, 'query');
  return guarded(() => wasm.search_crawlers(query)).map((name) => named(name)!);
}

/** The names in order and without repeats, with `@ai`, `@search` and the other purposes replaced by their crawlers. */
export function expandCrawlers(names: readonly string[]): string[] {
  const checked = checkStrings(names, 'list of agents');
  const answer = guarded(() => wasm.expand_crawlers(checked));
  if (Array.isArray(answer)) return answer;
  throw refusalOf(answer);
}

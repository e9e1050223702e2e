// Keeping a search engine out is the one block that a site may dearly regret.
import { identify } from 'robotlens/tools';
import { someNames } from './crawler-names.js';
import { note } from './streams.js';

export function noteSearchCost(keptOut: string[]): void {
  const engines = [...new Set(keptOut)].filter((name) => identify(name)?.purpose === 'search');
  if (engines.length > 0)
    note(`Keeping out ${someNames(engines)} takes your pages' text out of search results.`);
}

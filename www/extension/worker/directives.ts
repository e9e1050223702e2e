import { pageDirectives, type Page, type PageDirectives } from 'robotlens/tools';
import type { Directives } from '../messages.js';

/** Spells what is in force as a page would. */
function wordsOf({ ignored, unavailableAfter, ...rest }: PageDirectives): string[] {
  const words = Object.entries(rest).flatMap(([field, value]) => {
    const name = field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value === null || value === false || (field === 'maxSnippet' && rest.nosnippet)) return [];
    return value === true ? name : `${name}:${value}`;
  });
  if (unavailableAfter) words.push(`unavailable_after:${unavailableAfter}`);
  return [...words, ...ignored.map((word) => `${word} (no effect)`)];
}

/** One row for each set of crawlers that are asked the same. */
export function directiveRows(source: Directives['source'], page: Page, agents: string[]): Directives[] {
  const rows = new Map<string, Directives>();
  for (const agent of ['*', ...agents]) {
    const words = wordsOf(pageDirectives(page, agent));
    const row = rows.get(words.join());
    if (!row) rows.set(words.join(), { source, agents: [agent], words });
    else if (row.agents[0] !== '*') row.agents.push(agent);
  }
  return [...rows.values()].filter(({ agents, words }) => agents[0] !== '*' || words.length > 0).toReversed();
}

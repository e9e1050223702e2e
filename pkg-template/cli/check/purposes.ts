// A purpose such as `@ai` has over a hundred crawlers. People read a row for each verdict, and programs one for
// each crawler.
import { isPurpose } from '../input/agents.js';
import { someNames } from '../output/crawler-names.js';
import { count } from '../output/text.js';
import type { Batch, Outcome } from './rows.js';

/** The batches whose agent is in `crawlersOf`. No crawler is checked twice on one list of URLs. */
export function withCrawlers(batches: Batch[], crawlersOf: Map<string, string[]>): Batch[] {
  const checked = new Map(batches.map(({ urls }) => [urls, new Set<string>()]));
  for (const { agent, urls } of batches) checked.get(urls)!.add(agent.toLowerCase());
  return batches.flatMap((batch) => {
    if (!crawlersOf.has(batch.agent)) return [];
    if (!isPurpose(batch.agent)) return batch;
    const names = checked.get(batch.urls)!;
    const crawlers = crawlersOf.get(batch.agent)!.filter((name) => !names.has(name.toLowerCase()));
    for (const name of crawlers) names.add(name.toLowerCase());
    return crawlers.length > 0 ? { ...batch, crawlers } : [];
  });
}

export const eachCrawler = ({ crawlers, ...batch }: Batch): Batch[] =>
  crawlers?.map((agent) => ({ ...batch, agent })) ?? [batch];

/** One outcome for each verdict that the crawlers of `purpose` get on a URL. */
export function byVerdict(purpose: string, outcomes: Outcome[]): Outcome[] {
  return [...new Set(outcomes.map(({ status }) => status))].toSorted().map((status) => {
    const alike = outcomes.filter((outcome) => outcome.status === status);
    const reasons = new Set(alike.map(({ reason }) => reason));
    const who = `${count(alike.length, 'crawler')}: ${someNames(alike.map(({ agent }) => agent))}`;
    const first = alike[0]!;
    return reasons.size === 1
      ? { ...first, agent: purpose, reason: `${who}; ${first.reason}` }
      : { ...first, agent: purpose, line: null, rule: null, reason: `${who}; their rules differ` };
  });
}

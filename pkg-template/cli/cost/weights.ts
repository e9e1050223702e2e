// `diff --weight`: the weight, such as clicks, of the listed URLs that a change would block or admit.
import { parse } from 'robotlens';
import { type FlipGroup, diff, identify } from 'robotlens/tools';
import { some } from '../../base/some.js';
import { noteDoubt } from '../output/outcome.js';
import { type WeightCost, type WeightRow, isGooglebot, largestFirst, sumOf } from './types.js';

const EXAMPLES = 3;

export interface WeightedList {
  urls: string[];
  weights: number[];
  column: string;
}

interface Change {
  before: Uint8Array;
  after: Uint8Array;
  origin: string | undefined;
  /** Every crawler to compare, by name. */
  agents: string[];
}

const isSearchEngine = (name: string) => identify(name)?.purpose === 'search';
/** Those whose clicks a list may hold are the ones to name. */
const rankOf = (name: string) => Number(isGooglebot(name)) + Number(isSearchEngine(name));

/** Sums of fractions gather noise in their last digits. */
const weightOf = (weights: number[]) => Number(sumOf(weights).toPrecision(15));

/** Gathers the crawlers that lose just the same URLs by the same lines. */
function sharedLosses(flipGroups: FlipGroup[]): { agents: string[]; groups: FlipGroup[] }[] {
  const places = new Map<string, number[]>();
  for (const [place, { agents, allowedAfter }] of flipGroups.entries()) {
    if (allowedAfter) continue;
    for (const agent of agents) (places.get(agent) ?? places.set(agent, []).get(agent)!).push(place);
  }
  const shared = new Map<string, { agents: string[]; groups: FlipGroup[] }>();
  for (const [agent, own] of places) {
    const key = own.join();
    if (!shared.has(key)) shared.set(key, { agents: [], groups: own.map((place) => flipGroups[place]!) });
    shared.get(key)!.agents.push(agent);
  }
  return [...shared.values()];
}

/** The export of a whole domain has its subdomains too, which other files govern. */
function noteSeveralHosts(urls: string[]): void {
  const hosts = new Set<string>();
  for (const url of urls) hosts.add(/^(?:\w+:)?\/\/(?:www\.)?([^/?#]+)/i.exec(url)?.[1]!.toLowerCase() ?? '');
  hosts.delete('');
  if (hosts.size > 1)
    noteDoubt(
      `The weights count URLs of ${some([...hosts])}, and a robots.txt governs one host. Name it with --origin.`,
    );
}

export function weightCost({ urls, weights, column }: WeightedList, change: Change): WeightCost {
  const { before, after, origin, agents } = change;
  if (origin === undefined) noteSeveralHosts(urls);
  const byUrl = new Map<string, number>();
  for (const [i, url] of urls.entries()) byUrl.set(url, (byUrl.get(url) ?? 0) + weights[i]!);
  const total = weightOf(weights);
  // A diff keeps this order, so that the examples are the weightiest.
  const ranked = [...byUrl.keys()].toSorted((a, b) => byUrl.get(b)! - byUrl.get(a)!);

  function losses(from: Uint8Array, to: Uint8Array): WeightRow[] {
    const file = parse(to);
    const rows = sharedLosses(diff(from, to, { agents, urls: ranked, origin }).flipGroups).map((shared) => {
      const rules = shared.groups.map(({ line, urls: lost }) => ({
        line,
        rule: file.explain(lost[0]!, shared.agents[0]).ruleText ?? '',
        amount: weightOf(lost.map((url) => byUrl.get(url)!)),
        examples: lost.slice(0, EXAMPLES),
      }));
      return {
        agents: shared.agents.toSorted((a, b) => rankOf(b) - rankOf(a)),
        hasSearchEngine: shared.agents.some((name) => name === '*' || isSearchEngine(name)),
        amount: weightOf(rules.map(({ amount }) => amount)),
        total,
        urls: sumOf(shared.groups.map((group) => group.urls.length)),
        rules: rules.toSorted(largestFirst),
      };
    });
    // Shutting out GPTBot covers every click and loses none, so it must not head the list.
    return rows.toSorted(
      (a, b) => Number(b.hasSearchEngine) - Number(a.hasSearchEngine) || largestFirst(a, b),
    );
  }

  // What a change admits is what undoing it would block.
  const [lost, admitted] = [losses(before, after), losses(after, before)];
  const googlebot = lost.find((row) => row.agents.some(isGooglebot))?.amount ?? 0;
  return {
    source: 'list',
    column,
    total,
    lostToGooglebot: agents.some(isGooglebot) ? googlebot : null,
    lost,
    admitted,
  };
}

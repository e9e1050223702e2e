// What a site's file says to the crawlers that were asked about.
import { parse } from 'robotlens';
import {
  type CrawlerOverview,
  type Overview,
  type OverviewOptions,
  crawlers,
  identify,
  overview,
} from 'robotlens/tools';
import { crawlersByAgent } from '../input/agents.js';
import type { Site } from './sites.js';

/** The crawlers that each `--agent` stands for, the known ones as the table spells them. */
export type Choice = Map<string, string[]>;

export async function choiceOf(agents: string[]): Promise<Choice> {
  const spelled = (name: string) => identify(name)?.name ?? name;
  return new Map([...(await crawlersByAgent(agents))].map(([agent, names]) => [agent, names.map(spelled)]));
}

export const namesIn = (choice: Choice) => [...new Set([...choice.values()].flat())];

/** A site that was not read has no crawlers and no purposes. */
export type Survey = Site & Overview;

const PLACES = new Map(crawlers.map(({ name }, place) => [name, place]));

function otherCrawler(name: string, all: CrawlerOverview[], bytes: Uint8Array): CrawlerOverview {
  const { group } = parse(bytes).explain('/', name);
  const named = all.find((crawler) => crawler.name.toLowerCase() === group?.toLowerCase());
  return { ...(named ?? all.at(-1)!), name, purpose: null };
}

/** Given `names`, it keeps those crawlers, and the purposes that they make up in full. */
export function surveyor(names: string[] | undefined, options: OverviewOptions): (site: Site) => Survey {
  const incomplete = new Set(
    crawlers.filter(({ name }) => !names?.includes(name)).map(({ purpose }) => purpose),
  );
  return (site) => {
    const { bytes } = site;
    if (!bytes) return { ...site, crawlers: [], purposes: [], checkedUrls: 0 };
    const whole = { ...site, ...overview(bytes, options) };
    if (!names) return whole;
    const pick = (name: string) =>
      whole.crawlers[PLACES.get(name) ?? -1] ?? otherCrawler(name, whole.crawlers, bytes);
    return {
      ...whole,
      crawlers: names.map(pick),
      purposes: whole.purposes.filter(({ purpose }) => !incomplete.has(purpose)),
    };
  };
}

// Gathers URLs and crawlers by what is wrong with them, so that one cause is one finding.
import type { Robots } from 'robotlens';
import { count } from '../base/numbers.js';
import { some } from '../base/some.js';
import type { Problem } from './site.js';

const MAX_URLS = 100;
const MAX_NAMED = 3;

/** The parts of a finding, as they would stand in a sentence. */
export interface Words {
  urls: string;
  agents: string;
  /** The sitemaps that list the URLs. */
  sitemaps: string[];
  /** Chooses the wording for one URL, or for several. */
  oneOrMany(one: string, many: string): string;
}

type Describe = (words: Words) => string;

/** What tells one cause from another. With no `file`, the finding is shown at the first sitemap that has it. */
type Place = Pick<Problem, 'code' | 'line'> & { topic?: string | undefined } & (
    { file: string; sitemap?: string | undefined } | { file?: undefined; sitemap: string }
  );

interface Cause {
  place: Place;
  describe: Describe;
  urls: string[];
  count: number;
  last?: string;
  agents: Set<string>;
  sitemaps: Set<string>;
}

export class Causes {
  readonly #causes = new Map<string, Cause>();
  readonly #robots: Robots;
  readonly #robotsFile: string;

  constructor(robots: Robots, robotsFile: string) {
    this.#robots = robots;
    this.#robotsFile = robotsFile;
  }

  /** All the crawlers of one URL must be added before the next URL. */
  add(place: Place, url: string, agent: string | undefined, describe: Describe): void {
    const key = [place.code, place.file, place.line, place.topic].join('\n');
    const cause = this.#causes.get(key) ?? {
      place,
      describe,
      urls: [],
      count: 0,
      agents: new Set(),
      sitemaps: new Set(),
    };
    this.#causes.set(key, cause);
    if (agent) cause.agents.add(agent);
    if (place.sitemap) cause.sitemaps.add(place.sitemap);
    if (cause.last === url) return;
    cause.last = url;
    if (cause.count++ < MAX_URLS) cause.urls.push(url);
  }

  /** As `add`, at the line that blocks the URL. `describe` goes on from "That rule keeps those crawlers from". */
  addBlocked(
    code: Place['code'],
    url: string,
    agent: string,
    describe: Describe,
    more: Pick<Place, 'topic' | 'sitemap'> = {},
  ): void {
    const { rule, ruleText } = this.#robots.explain(url.startsWith('//') ? `/.${url}` : url, agent);
    const subject = rule ? `"${ruleText}"` : 'The file';
    const place = { code, file: this.#robotsFile, line: rule?.line, ...more };
    this.add(place, url, agent, (words) => `${subject} keeps ${words.agents} from ${describe(words)}`);
  }

  problems(): Problem[] {
    return [...this.#causes.values()].map(({ place, describe, urls, count: total, agents, sitemaps }) => {
      const names = [...agents];
      const message = describe({
        urls: some(urls, { total }),
        agents: names.length > MAX_NAMED ? count(names.length, 'crawler') : some(names),
        sitemaps: [...sitemaps],
        oneOrMany: (one, many) => (total === 1 ? one : many),
      });
      return {
        file: place.file ?? place.sitemap!,
        line: place.line,
        code: place.code,
        message,
        url: urls[0]!,
        urls,
        count: total,
        ...(names[0] && { agent: names[0], agents: names }),
      };
    });
  }
}

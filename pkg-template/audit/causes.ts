// Gathers URLs and crawlers by what is wrong with them, so that one cause is one finding.
import type { Robots } from 'robotlens';
import { count, number } from '../base/numbers.js';
import type { Problem } from './site.js';

const MAX_URLS = 100;
const MAX_NAMED = 3;

/** `a`, `a and b`, or `a, b, c and 4 more`. */
export function some(items: string[], total = items.length): string {
  const named = items.slice(0, MAX_NAMED);
  const last = total > named.length ? `${number(total - named.length)} more` : named.pop();
  return named.length > 0 ? `${named.join(', ')} and ${last}` : (last ?? '');
}

/** Words a finding, given its URLs and crawlers as they would stand in a sentence. */
type Describe = (urls: string, agents: string) => string;
type Place = Pick<Problem, 'code' | 'file' | 'line'> & { topic?: string };

interface Cause {
  place: Place;
  describe: Describe;
  urls: string[];
  count: number;
  last?: string;
  agents: Set<string>;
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
    const cause = this.#causes.get(key) ?? { place, describe, urls: [], count: 0, agents: new Set() };
    this.#causes.set(key, cause);
    if (agent) cause.agents.add(agent);
    if (cause.last === url) return;
    cause.last = url;
    if (cause.count++ < MAX_URLS) cause.urls.push(url);
  }

  /** As `add`, at the line that blocks the URL. `describe` goes on from "That rule keeps those crawlers from". */
  addBlocked(
    code: Place['code'],
    url: string,
    agent: string,
    describe: (urls: string) => string,
    topic = '',
  ): void {
    const { rule, ruleText } = this.#robots.explain(url.startsWith('//') ? `/.${url}` : url, agent);
    const subject = rule ? `"${ruleText}"` : 'The file';
    const place = { code, file: this.#robotsFile, line: rule?.line, topic };
    this.add(place, url, agent, (urls, agents) => `${subject} keeps ${agents} from ${describe(urls)}`);
  }

  problems(): Problem[] {
    return [...this.#causes.values()].map(
      ({ place: { code, file, line }, describe, urls, count: total, agents }) => {
        const names = [...agents];
        const message = describe(
          some(urls, total),
          names.length > MAX_NAMED ? count(names.length, 'crawler') : some(names),
        );
        return {
          file,
          line,
          code,
          message,
          url: urls[0]!,
          urls,
          count: total,
          ...(names[0] && { agent: names[0], agents: names }),
        };
      },
    );
  }
}

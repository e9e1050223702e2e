// Sorts the offenders by what to do about them.
import type { CrawlerRequests, LogReport } from 'robotlens/logs';
import { doubtAbout } from '../input/agents.js';
import { shellWord } from '../output/text.js';

export interface Remedies {
  verify: string[];
  leave: string[];
  /** Names that `server-rules` takes for slips, any one of which would stop the whole command. */
  lookalikes: string[];
  /** Has a server refuse the others, if there are any. */
  command: string | null;
}

const isLookalike = (name: string) =>
  doubtAbout(name).then(
    () => false,
    () => true,
  );

export async function remediesOf({ crawlers }: LogReport): Promise<Remedies> {
  const withRemedy = (wanted: CrawlerRequests['remedy']) =>
    crawlers.filter(({ remedy }) => remedy === wanted).map(({ name }) => name);
  const refused: string[] = [];
  const lookalikes: string[] = [];
  for (const name of withRemedy('refuse')) ((await isLookalike(name)) ? lookalikes : refused).push(name);
  const command =
    refused.length > 0 ? `robotlens server-rules nginx ${refused.map(shellWord).join(' ')}` : null;
  return { verify: withRemedy('verify'), leave: withRemedy('leave'), lookalikes, command };
}

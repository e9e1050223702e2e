// A mistyped crawler falls under `*`, and would get verdicts that say nothing of the crawler that was meant.
import { type Robots, parse } from 'robotlens';
import type { Crawler, Fault } from 'robotlens/tools';
import { noteDoubt, tryEach } from '../output/outcome.js';

/** The names of the tools' `crawlers` in lower case, put in by the build so that a known name loads no tools. */
declare const CRAWLER_NAMES: string[];

/** Whether a name is a well-known crawler's company or product, as `chatgpt` is. */
function isSearchFor(agent: string, { name, operator, products, docs }: Crawler): boolean {
  const [word] = agent.toLowerCase().split(' ');
  const words = `${operator ?? ''} ${products ?? ''}`.toLowerCase().split(/[ ,]+/);
  return docs !== null && words.includes(word!) && name.toLowerCase() !== agent.toLowerCase();
}

/** Throws if the agent is a slip, with `advice` last. Returns what is amiss with a name that is merely unknown. */
export async function doubtAbout(
  agent: string,
  files: Robots[] = [],
  advice = '',
): Promise<string | undefined> {
  const verdicts = files.map((file) => file.explain('/', agent));
  const { agent: name } = verdicts[0] ?? parse('').explain('/', agent);
  if (agent === '*' || CRAWLER_NAMES.includes(name.toLowerCase())) return undefined;
  const isUsed = verdicts.some(({ group }) => group !== null && group !== '*');
  if (isUsed) return undefined;

  const { identify, lint, searchCrawlers } = await import('robotlens/tools');
  const sought = searchCrawlers(agent).find((crawler) => isSearchFor(agent, crawler))?.name;
  if (identify(agent) && !sought) return undefined;
  const meant =
    sought ??
    [agent, name]
      .flatMap((spelling) => lint(`User-agent: ${spelling}\nDisallow: /a\n`))
      .find(({ code }) => code === 'misspelled-agent')?.fixes[0]?.edits[0]?.insert;
  const problem = `"${agent}" is ${sought ? 'a company or product' : 'no known crawler'}${files.length > 0 ? ', and no group names it' : ''}.`;
  if (meant) throw new Error(`${problem} Did you mean ${meant}?${advice}`);
  return problem;
}

export const isPurpose = (agent: string) => agent.trimStart().startsWith('@');

async function crawlersFor(agent: string, files: Robots[]): Promise<string[]> {
  if (agent === '*' || CRAWLER_NAMES.includes(agent.toLowerCase())) return [agent];
  const { expandCrawlers } = await import('robotlens/tools');
  try {
    const crawlers = expandCrawlers([agent]);
    if (isPurpose(agent)) return crawlers;
  } catch (cause) {
    throw new Error(`"${agent}" ${(cause as Fault).reason}.`, { cause });
  }
  const doubt = await doubtAbout(agent, files, ' For any other crawler, use "*".');
  if (doubt)
    noteDoubt(`${doubt} It gets the rules for *${files.length > 0 ? '' : ' where no group names it'}.`);
  return [agent];
}

/** The crawlers that each agent or purpose stands for. A slip is reported and left out. */
export async function crawlersByAgent(agents: Iterable<string>, ...files: (Robots | Uint8Array)[]) {
  const parsed = files.map((file) => (file instanceof Uint8Array ? parse(file) : file));
  return new Map(
    await tryEach(new Set(agents), async (agent) => [agent, await crawlersFor(agent, parsed)] as const),
  );
}

/** All those crawlers in one list. */
export async function soundAgents(
  agents: Iterable<string>,
  ...files: (Robots | Uint8Array)[]
): Promise<string[]> {
  return [...new Set([...(await crawlersByAgent(agents, ...files)).values()].flat())];
}

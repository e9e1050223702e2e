// Lays out what a diff found: grouped by the crawlers that share it, or with an entry for each crawler.
import type { Columns } from './columns.js';
import type { Change, ChangeGroup, Diff, FlipGroup } from './diff-types.js';

/** What the module found for some crawlers that read both files alike. */
export interface CrawlerDiff {
  agents: string[];
  changes: Omit<Change, 'agent' | 'allowedBefore'>[];
  flipped: Columns<'url' | 'allowedAfter' | 'line'>;
}

const withBothVerdicts = ({ path, allowedAfter, before, after }: CrawlerDiff['changes'][number]) => ({
  path,
  allowedBefore: !allowedAfter,
  allowedAfter,
  before,
  after,
});

/** Joins the crawlers that see one path flip because of the same rules. */
export function groupChanges(crawlers: CrawlerDiff[]): ChangeGroup[] {
  const groups = new Map<string, ChangeGroup>();
  for (const { agents, changes } of crawlers) {
    for (const change of changes) {
      const key = `${change.before?.line} ${change.after?.line} ${change.allowedAfter} ${change.path}`;
      if (!groups.has(key)) groups.set(key, { agents: [], ...withBothVerdicts(change) });
      for (const agent of agents) groups.get(key)!.agents.push(agent);
    }
  }
  return [...groups.values()];
}

/** Joins the crawlers for which one line flips the same URLs. */
export function groupFlips(crawlers: CrawlerDiff[], urls: string[]): FlipGroup[] {
  const groups: FlipGroup[] = [];
  const latest = new Map<string, FlipGroup>();
  for (const { agents, flipped } of crawlers) {
    for (const own of flipsByLine(flipped, urls)) {
      const key = `${own.line} ${own.allowedAfter} ${own.urls.length}`;
      let group = latest.get(key);
      if (!group?.urls.every((url, i) => url === own.urls[i])) {
        groups.push((group = own));
        latest.set(key, group);
      }
      for (const agent of agents) group.agents.push(agent);
    }
  }
  return groups;
}

function flipsByLine(flipped: CrawlerDiff['flipped'], urls: string[]): Iterable<FlipGroup> {
  const groups = new Map<number, FlipGroup>();
  flipped.url.forEach((place, i) => {
    const line = flipped.line[i]!;
    if (!groups.has(line))
      groups.set(line, { agents: [], urls: [], allowedAfter: flipped.allowedAfter[i] === 1, line });
    groups.get(line)!.urls.push(urls[place]!);
  });
  return groups.values();
}

export const eachChange = (crawlers: CrawlerDiff[]): Change[] =>
  crawlers.flatMap(({ agents, changes }) =>
    agents.flatMap((agent) => changes.map((change) => ({ agent, ...withBothVerdicts(change) }))),
  );

export const eachFlip = (crawlers: CrawlerDiff[], urls: string[]): Diff['flipped'] =>
  crawlers.flatMap(({ agents, flipped }) =>
    agents.flatMap((agent) =>
      Array.from(flipped.url, (place, i) => ({
        agent,
        url: urls[place]!,
        allowedAfter: flipped.allowedAfter[i] === 1,
        line: flipped.line[i]!,
      })),
    ),
  );

import type { Change } from 'robotlens/tools';

export type SharedChange = Omit<Change, 'agent'> & { agents: string[] };

/** Joins the crawlers that see one path flip because of the same rules. */
export function groupChanges(changes: Change[]): SharedChange[] {
  const groups = new Map<string, SharedChange>();
  for (const { agent, ...change } of changes) {
    const key = `${change.before?.line} ${change.after?.line} ${change.allowedAfter} ${change.path}`;
    if (!groups.has(key)) groups.set(key, { ...change, agents: [] });
    groups.get(key)!.agents.push(agent);
  }
  return [...groups.values()];
}

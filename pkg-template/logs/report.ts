// From the module's answer to the public report.
import type { CrawlerRequests, LogLines, LogReport, Requests, RuleRequests } from './types.js';

interface Hits {
  requests: number;
  rules: RuleRequests[];
}

interface Tally extends Record<'blocked' | 'lost' | 'admitted', Hits> {
  requests: number;
  times: [number, number] | null;
  fetchedRobots: boolean;
  addresses: string[];
  paths: string;
  counts: number[];
}

type Visitor = Pick<CrawlerRequests, 'name' | 'purpose' | 'obeys' | 'remedy' | 'unverified'> & {
  genuine: Tally;
  impostors: Tally | null;
};
export type Answer = Omit<LogReport, 'crawlers' | 'logs' | 'skipped'> & { crawlers: Visitor[] };

const ranked = ({ requests, rules }: Hits): Hits => ({
  requests,
  rules: rules.toSorted((a, b) => b.requests - a.requests),
});

function requestsOf({ requests, blocked, times, fetchedRobots }: Tally): Requests {
  const [first = null, last = null] = times?.map((time) => new Date(time).toISOString()) ?? [];
  return { requests, blocked: blocked.requests, rules: ranked(blocked).rules, first, last, fetchedRobots };
}

export function reportOf(
  answer: Answer,
  logs: LogLines[],
  has: { change: boolean; paths: boolean },
): LogReport {
  const crawlers = answer.crawlers.map(({ name, genuine, impostors, ...about }) => ({
    name,
    ...requestsOf(genuine),
    ...about,
    impostors: impostors && { ...requestsOf(impostors), addresses: impostors.addresses },
    ...(has.change && { change: { lost: ranked(genuine.lost), admitted: ranked(genuine.admitted) } }),
    ...(has.paths && { paths: { urls: genuine.paths.split('\n').slice(0, -1), counts: genuine.counts } }),
  }));
  const skipped = logs.reduce((sum, { junk, withoutAgent }) => sum + junk + withoutAgent, 0);
  return { ...answer, crawlers, logs, skipped };
}

// Judges every crawler's logged requests by the file on show.
import { Status, parse } from 'robotlens';
import { serve } from '../jobs.js';
import type { Log, Visitor } from './log.js';

export interface Offender extends Omit<Visitor, 'places' | 'counts'> {
  blocked: number;
  /** The busiest first, each with its most requested path. */
  lines: { line: number; requests: number; example: string }[];
}

let log: Log;

function judge(robots: ReturnType<typeof parse>, { places, counts, ...visitor }: Visitor): Offender {
  const urls = Array.from(places, (place) => log.urls[place]!);
  const deciding = new Uint32Array(urls.length);
  const byLine = new Map<number, Offender['lines'][number]>();
  let blocked = 0;
  // A name that starts with @ would be taken for a purpose.
  robots.checkAll(urls, visitor.name.replace(/^@[\w-]*$/, '*'), deciding).forEach((status, i) => {
    if (status !== Status.Blocked) return;
    const line = deciding[i]!;
    if (!byLine.has(line)) byLine.set(line, { line, requests: 0, example: urls[i]! });
    byLine.get(line)!.requests += counts[i]!;
    blocked += counts[i]!;
  });
  return { ...visitor, blocked, lines: [...byLine.values()].toSorted((a, b) => b.requests - a.requests) };
}

const jobs = {
  take: (next: Log) => void (log = next),
  /** The one with the most blocked requests first. */
  offenders(text: string): Offender[] {
    const robots = parse(text);
    return log.visitors
      .map((visitor) => judge(robots, visitor))
      .filter(({ blocked }) => blocked > 0)
      .toSorted((a, b) => b.blocked - a.blocked);
  },
};
export type Jobs = typeof jobs;

serve(jobs);

// What the page keeps of access logs: counts by crawler and path. It has no address, header or line of theirs.
import type { CrawlerRequests, LogReport } from 'robotlens/logs';

export interface Visitor extends Pick<CrawlerRequests, 'name' | 'remedy' | 'requests' | 'fetchedRobots'> {
  /** The paths that it asked for, as places in the log's `urls`, the most requested first. */
  places: Uint32Array;
  counts: Float64Array;
}

export interface Log extends Omit<LogReport, 'crawlers'> {
  /** Each path that a crawler asked for but `/robots.txt`, the most requested first. */
  urls: string[];
  /** All crawlers' requests for each. */
  totals: Float64Array;
  visitors: Visitor[];
  /** The times of the first and the last crawler's request, if the log gives any. */
  period: [first: string, last: string] | undefined;
}

/** `report` must have been made with `maxPaths`. */
export function logOf({ crawlers, ...rest }: LogReport): Log {
  const sums = new Map<string, number>();
  for (const { urls, counts } of crawlers.map(({ paths }) => paths!))
    urls.forEach((url, i) => sums.set(url, (sums.get(url) ?? 0) + counts[i]!));
  const ranked = [...sums].toSorted((a, b) => b[1] - a[1]);
  const places = new Map(ranked.map(([url], place) => [url, place]));
  const times = crawlers.flatMap(({ first, last }) => (first && last ? [first, last] : [])).toSorted();
  return {
    ...rest,
    urls: [...places.keys()],
    totals: Float64Array.from(ranked, ([, sum]) => sum),
    visitors: crawlers.map(({ name, remedy, requests, fetchedRobots, paths }) => ({
      name,
      remedy,
      requests,
      fetchedRobots,
      places: Uint32Array.from(paths!.urls, (url) => places.get(url)!),
      counts: Float64Array.from(paths!.counts),
    })),
    period: times.length > 0 ? [times[0]!, times.at(-1)!] : undefined,
  };
}

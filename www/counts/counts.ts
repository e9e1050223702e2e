// A log's requests or an export's clicks, by URL. They are held in memory only, beside the list's text.
import type { Log } from '../logs/log.js';
import { counted, number } from '../words.js';

export interface LogCounts {
  kind: 'log';
  /** What to call the files. */
  name: string;
  files: File[];
  log: Log;
  /** The host that the requests were narrowed to, if the log names hosts. */
  host: string | undefined;
}

export interface ClickCounts {
  kind: 'clicks';
  name: string;
  clicks: ReadonlyMap<string, number>;
}

export type Counts = LogCounts | ClickCounts;

/** The counts of one list, for one crawler. The arrays go by URL, and a URL that is listed twice counts once. */
export interface Weights {
  counts: Counts;
  /** The crawler's requests, or the clicks. */
  values: Float64Array;
  /** All crawlers' requests, or the clicks. It is -1 for a URL that has no count. */
  totals: Float64Array;
  /** Whose requests `values` are. */
  crawler: string;
  /** Whether `values` says anything: it does not for a crawler that the log lacks. */
  isCounted: boolean;
}

/** For each URL of the list its place among `known`, or -1. Nothing if they share no URL. */
function placesOf(urls: readonly string[], known: Iterable<string>): Int32Array | undefined {
  const unused = new Map<string, number>();
  for (const url of known) unused.set(url, unused.size);
  const size = unused.size;
  const places = Int32Array.from(urls, (url) => {
    const place = unused.get(url) ?? -1;
    unused.delete(url);
    return place;
  });
  return unused.size < size ? places : undefined;
}

/** Lines the counts up with a list, and returns what gives the weights for a crawler. */
export function weigher(counts: Counts, urls: readonly string[]): (crawler: string) => Weights | undefined {
  const places = placesOf(urls, counts.kind === 'log' ? counts.log.urls : counts.clicks.keys());
  if (!places) return () => undefined;
  const inOrder = (numbers: ArrayLike<number>, none: number) =>
    Float64Array.from(places, (place) => (place < 0 ? none : numbers[place]!));
  const all = counts.kind === 'log' ? counts.log.totals : [...counts.clicks.values()];
  const totals = inOrder(all, -1);

  function weigh(crawler: string): Weights {
    if (counts.kind === 'clicks')
      return { counts, values: inOrder(all, 0), totals, crawler, isCounted: true };
    const visitor = counts.log.visitors.find(({ name }) => name.toLowerCase() === crawler.toLowerCase());
    const own = new Float64Array(all.length);
    visitor?.places.forEach((place, i) => (own[place] = visitor.counts[i]!));
    return {
      counts,
      values: inOrder(own, 0),
      totals,
      crawler: visitor?.name ?? crawler,
      isCounted: !!visitor,
    };
  }

  let last: { crawler: string; weights: Weights } | undefined;
  return (crawler) => {
    if (last?.crawler !== crawler) last = { crawler, weights: weigh(crawler) };
    return last.weights;
  };
}

/** Goes before a count of blocked requests, which is too low if some paths were not kept. */
export const floorOf = ({ log }: LogCounts) => (log.leftOut.paths > 0 ? 'at least ' : '');

/** A sum of `values`, with whose they are. */
export function describeSum({ counts, crawler }: Weights, sum: number): string {
  if (counts.kind === 'clicks') return counted(sum, 'click');
  return `${floorOf(counts)}${counted(sum, 'request')} by ${crawler}`;
}

/** One URL's count, for its row. */
export function describeCount({ counts, values, totals, isCounted }: Weights, index: number): string {
  const total = totals[index] ?? -1;
  if (total < 0) return '';
  if (counts.kind === 'clicks') return counted(total, 'click');
  return `${isCounted ? `${number(values[index]!)} of ` : ''}${counted(total, 'request')}`;
}

/** What is counted once a list is added to another. Only clicks join, and a URL in both gets the later figure. */
export function joined(earlier: Counts | undefined, later: Counts | undefined): Counts | undefined {
  if (earlier?.kind !== 'clicks' || later?.kind !== 'clicks') return later ?? earlier;
  const name = earlier.name === later.name ? later.name : 'the exports';
  return { kind: 'clicks', name, clicks: new Map([...earlier.clicks, ...later.clicks]) };
}

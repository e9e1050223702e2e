// Words and a bar for how many of some URLs are blocked. An untested URL is never counted as passed.
import { number } from '../words.js';

export interface Shares {
  all: number;
  blocked: number;
  untested: number;
}

/** `noun` is left out where room is short. */
export function describeShares({ all, blocked, untested }: Shares, noun?: string): string {
  const nounFor = (count: number) => (noun ? ` ${noun}${count === 1 ? '' : 's'}` : '');
  const tested = all - untested;
  if (tested === 0) return `${number(all)}${nounFor(all)} not tested`;
  const sentence = `${number(blocked)} of ${number(tested)}${untested && noun ? ' tested' : ''}${nounFor(tested)} blocked`;
  return untested ? `${sentence}, ${number(untested)} not tested` : sentence;
}

/** Where a bar's blocked part ends, and its allowed part. */
export const barStyle = ({ all, blocked, untested }: Shares) =>
  `--blocked-end:${(100 * blocked) / (all || 1)}%;--tested-end:${(100 * (all - untested)) / (all || 1)}%`;

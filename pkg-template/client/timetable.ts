// How long an answer is good for, and what holds while a site fails. Times are in milliseconds.
import type { ClientOptions } from './types.js';

const SECOND = 1000;
const HOUR = 3600 * SECOND;
/** RFC 9309, section 2.4. */
export const DAY = 24 * HOUR;

type HeaderMap = Record<string, string>;

export const CACHING_HEADERS = [
  'cache-control',
  'expires',
  'date',
  'age',
  'etag',
  'last-modified',
  'retry-after',
];

/** By the site's own clock, if it gave the time. */
const timeUntil = (date: string, headers: HeaderMap, now: number) =>
  Date.parse(date) - (Date.parse(headers.date ?? '') || now);

/** As RFC 9111 has it for a private cache. */
export function lifetimeOf(headers: HeaderMap, now: number): number {
  const { 'cache-control': control = '', expires, age } = headers;
  if (/(^|,)\s*no-(store|cache)\s*(,|$)/i.test(control)) return 0;
  const maxAge = /(?:^|,)\s*max-age\s*=\s*"?(-?\d+)/i.exec(control)?.[1];
  if (maxAge === undefined && expires === undefined) return DAY;
  // An invalid date, such as "0", is in the past.
  const stated = maxAge === undefined ? timeUntil(expires!, headers, now) || 0 : Number(maxAge) * SECOND;
  return Math.min(stated - Math.max(Number(age) || 0, 0) * SECOND, DAY) || 0;
}

/** A second after the first failure, and four times as long after each further one, up to an hour. */
export function retryDelay(failures: number, headers: HeaderMap, now: number): number {
  const { 'retry-after': after = '' } = headers;
  const asked = /^\d+$/.test(after) ? Number(after) * SECOND : timeUntil(after, headers, now) || 0;
  return Math.max(Math.min(SECOND * 4 ** (failures - 1), HOUR), Math.min(asked, DAY));
}

export type Stance = 'closed' | 'copy' | 'open' | 'open-if-site-answers';

/** What to go by, when a site's file has been out of reach for some time. */
export function stanceOf(outages: ClientOptions['outages'], elapsed: number, hasCopy: boolean): Stance {
  if (outages !== 'google') return hasCopy ? 'copy' : 'closed';
  if (elapsed < 12 * HOUR) return 'closed';
  if (elapsed < 12 * HOUR + 30 * DAY) return hasCopy ? 'copy' : 'open';
  return 'open-if-site-answers';
}

// What is known of one origin, and its form in a store. Every version that was ever released must stay readable.
import type { RobotsResponse } from 'robotlens';
import { DAY } from './timetable.js';

export interface SiteRecord {
  /** When the site was last asked, and when it is due again. */
  asked: number;
  expires: number;
  /** The last answer that said what the site's file is, or that it has none. */
  good: RobotsResponse | null;
  /** Set if the answers since then were failures. */
  outage: { since: number; failures: number; latest: RobotsResponse } | null;
}

/** A body need not be UTF-8, and must come back byte for byte. */
const toBase64 = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (text: string) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

export const recordText = (record: SiteRecord): string =>
  JSON.stringify({ version: 1, ...record }, (key, value) =>
    key === 'body' && value ? toBase64(value) : value,
  );

const isResponse = (value: RobotsResponse | undefined, outcomes: string[]) =>
  outcomes.includes(value?.outcome ?? '') &&
  value!.headers?.constructor === Object &&
  (value!.outcome === 'file') === value!.body instanceof Uint8Array;

/** Throws unless the text is a record that this release reads. */
export function recordIn(text: string): SiteRecord {
  const { version, asked, expires, good, outage } = JSON.parse(text, (key, value) =>
    key === 'body' && value !== null ? fromBase64(value) : value,
  );
  if (version !== 1)
    throw new Error(`Its record has version ${version}, and this robotlens reads version 1.`);
  const isWhole =
    [asked, expires].every(Number.isFinite) &&
    (good === null ? outage !== null : isResponse(good, ['file', 'unavailable'])) &&
    (outage === null ||
      ([outage?.since, outage?.failures].every(Number.isFinite) &&
        isResponse(outage.latest, ['unreachable', 'not-modified'])));
  if (!isWhole) throw new Error('Its record is damaged.');
  return { asked, expires: Math.min(expires, asked + DAY), good, outage };
}

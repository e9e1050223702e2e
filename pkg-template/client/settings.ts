// A client's options, checked and with their defaults.
import { parse } from 'robotlens';
import { checkOneAgent } from '../base/agent.js';
import { checkOptions } from '../base/checks.js';
import { describe } from '../base/describe.js';
import type { ClientOptions, Problem } from './types.js';

const NUMBERS = {
  timeout: 10_000,
  maxBytes: 1 << 20,
  minAge: 1000,
  maxOrigins: 10_000,
  maxCacheBytes: 128 << 20,
  maxDelay: 60,
  minDelay: 0,
};
const MAY_BE_ZERO = ['minAge', 'maxDelay', 'minDelay'];
const OTHERS = ['agent', 'fetch', 'headers', 'store', 'outages', 'dialect', 'onProblem'] as const;

function need(isSound: boolean, name: string, value: unknown, remedy: string): void {
  if (!isSound) throw new TypeError(`The option ${name} is ${describe(value)}. Pass ${remedy}.`);
}

export function numbersOf<T extends Record<string, number>>(
  given: { [K in keyof T]?: number | undefined },
  defaults: T,
): T {
  const entries = Object.entries(defaults).map(([name, usual]) => {
    const [value, mayBeZero] = [given[name] ?? usual, MAY_BE_ZERO.includes(name)];
    const isSound = typeof value === 'number' && (mayBeZero ? value >= 0 : value > 0);
    need(isSound, name, value, mayBeZero ? 'a number of 0 or more' : 'a number above 0');
    return [name, value];
  });
  return Object.fromEntries(entries);
}

/** Only a browser drops this header. A service worker has no `window`, and jsdom has one in Node. */
const isBrowser = () =>
  'Request' in globalThis &&
  !new Request('https://example.com', { headers: { 'accept-encoding': 'gzip' } }).headers.has(
    'accept-encoding',
  );

const warn = ({ url, message }: Problem) => console.warn(`robotlens: ${url}: ${message}`);

export function settingsOf(options: ClientOptions) {
  const given = checkOptions(options, [...OTHERS, ...(Object.keys(NUMBERS) as (keyof typeof NUMBERS)[])]);
  const { agent = '', fetch, store, dialect, outages = 'rfc9309', onProblem = warn } = given;
  need(checkOneAgent(agent).trim() !== '', 'agent', given.agent, `your crawler's name, such as "MyBot/1.0"`);
  need(fetch === undefined || typeof fetch === 'function', 'fetch', fetch, 'a function');
  need(typeof onProblem === 'function', 'onProblem', onProblem, 'a function');
  need(
    store === undefined || [store?.get, store?.set].every((method) => typeof method === 'function'),
    'store',
    store,
    'an object with get and set',
  );
  need(outages === 'rfc9309' || outages === 'google', 'outages', outages, '"rfc9309" or "google"');
  if (dialect !== undefined) parse('', { dialect });

  // A browser would ask the site's leave for any header of ours, and revalidates by itself.
  const mayAddHeaders = fetch !== undefined || !isBrowser();
  const headers = new Headers(given.headers);
  if (mayAddHeaders && !headers.has('user-agent')) headers.set('user-agent', agent);
  const numbers = numbersOf(given, NUMBERS);
  return {
    ...numbers,
    agent,
    fetch,
    store,
    dialect,
    outages,
    onProblem,
    mayAddHeaders,
    headers: Object.fromEntries(headers),
  };
}

export type Settings = ReturnType<typeof settingsOf>;

import { robotsUrl } from 'robotlens';
import { checkOptions } from '../base/checks.js';
import { harmlessOf } from '../base/redirects.js';
import { urlText } from '../base/url.js';
import { settingsOf } from './settings.js';
import { type Manners, Sitemaps } from './sitemaps.js';
import { Sites } from './sites.js';
import { CrawlDelayError, Turns } from './turns.js';
import type { CallOptions, Client, ClientOptions } from './types.js';

const signalOf = (options: CallOptions | undefined) => checkOptions(options, ['signal']).signal;

/**
 * Fetches, caches and obeys each site's robots.txt for one crawler.
 *
 * @example
 * const client = createClient({ agent: 'MyBot/1.0' });
 * if (await client.isAllowed(url)) await client.wait(url).then(() => fetch(url));
 */
export function createClient(options: ClientOptions): Client {
  const settings = settingsOf(options);
  const { agent, headers, minDelay, maxDelay } = settings;
  const [sites, turns, harmless] = [new Sites(settings), new Turns(), harmlessOf(headers)];
  const hasSecrets = Object.keys(harmless).length < Object.keys(headers).length;
  // Their answers may differ for want of the secrets, so they are neither mixed in nor shared.
  const pointedTo = hasSecrets ? new Sites({ ...settings, headers: harmless, store: undefined }) : sites;

  const manners: Manners = {
    robotsFor: (url, isAsked, signal) => (isAsked ? sites : pointedTo).get(robotsUrl(url), signal),
    async takeTurn(url, { delay }, signal) {
      const { origin } = new URL(url);
      if (delay > Math.max(maxDelay, minDelay)) throw new CrawlDelayError(origin, delay, maxDelay);
      await turns.take(origin, Math.max(delay, minDelay) * 1000, signal);
    },
  };
  const robotsFor: Client['robotsFor'] = async (url, call) => sites.get(robotsUrl(url), signalOf(call));

  return {
    robotsFor,
    isAllowed: async (url, call) => (await robotsFor(url, call)).isAllowed(url, agent),
    wait: async (url, call) => manners.takeTurn(urlText(url), await robotsFor(url, call), signalOf(call)),
    async *sitemapUrls(url, walkOptions) {
      const start = new URL(urlText(url), robotsUrl(url));
      start.username = start.password = '';
      yield* new Sitemaps(start, manners, settings, walkOptions).urls();
    },
  };
}

// Walks a stranger's sitemaps. Whatever they hold costs bounded time and memory, and leads to no private address.
import { type UrlList, readUrls } from 'robotlens/urls';
import { checkOptions } from '../base/checks.js';
import { download } from '../base/download.js';
import { limits } from '../base/limits.js';
import { count } from '../base/numbers.js';
import { harmlessOf, mayLeadTo } from '../base/redirects.js';
import { MAX_SITEMAP_DEPTH, SitemapWalk, type WalkFault } from '../base/sitemap-walk.js';
import { onAbort } from '../base/waiting.js';
import { messageOf, withoutPasswords } from '../project/errors.js';
import { type Settings, numbersOf } from './settings.js';
import type { SiteRobots, SitemapOptions } from './types.js';

const LIMITS = { maxSitemaps: 1000, maxUrls: limits.listUrls as number, maxTime: 600_000 };
/** The limit of sitemaps.org, packed or not. */
const MAX_SITEMAP_BYTES = 50 << 20;
/** For one walk. A hostile index could otherwise flood a log. */
const MAX_PROBLEMS = 20;
const SITEMAP_PATH = /\.(xml|gz|rss|atom)$|sitemap[^/]*\.txt$/i;

/** What a walk needs of its client. `isAsked` is false for an origin that only a site has pointed to. */
export interface Manners {
  robotsFor(url: string, isAsked: boolean, signal: AbortSignal | undefined): Promise<SiteRobots>;
  takeTurn(url: string, robots: SiteRobots, signal: AbortSignal | undefined): Promise<void>;
}

/** `url` is where it was found, after any redirects. */
type Sitemap = UrlList & { url: URL };

/** Ends a walk at one of its limits. */
class Enough extends Error {}

/** Where an address in a file leads, if a crawler may go there. */
function targetOf(address: string, file: URL): string | undefined {
  try {
    const url = new URL(address, file);
    url.username = url.password = '';
    return mayLeadTo(file, url) && url.href.length <= limits.urlBytes ? url.href : undefined;
  } catch {
    return undefined;
  }
}

export class Sitemaps {
  readonly #limits: typeof LIMITS;
  readonly #signal: AbortSignal | undefined;
  #problems = 0;
  /** Moves on by the time that the caller spends on the URLs. */
  #deadline = 0;
  /** A sitemap that nobody named, and which may well not be there. */
  #guess: string | undefined;

  constructor(
    private readonly start: URL,
    private readonly manners: Manners,
    private readonly settings: Settings,
    options: SitemapOptions | undefined,
  ) {
    const { signal, ...given } = checkOptions(options, ['signal', 'maxSitemaps', 'maxUrls', 'maxTime']);
    [this.#limits, this.#signal] = [numbersOf(given, LIMITS), signal];
  }

  async *urls(): AsyncGenerator<string> {
    const { maxSitemaps, maxUrls, maxTime } = this.#limits;
    this.#deadline = Date.now() + maxTime;
    const walk = new SitemapWalk<Sitemap>({
      maxSitemaps,
      read: (place) => this.#read(place),
      locate: (address, _, index) => this.#locate(address, index.url),
      onFault: (fault) => this.#fault(fault),
    });
    let total = 0;
    try {
      for (const first of await this.#firstSitemaps()) {
        for await (const { place, list } of walk.from(first)) {
          const [paused, urls] = [
            Date.now(),
            list.urls.flatMap((address) => targetOf(address, list.url) ?? []),
          ];
          const lost = list.skippedCount + list.urls.length - urls.length;
          if (lost > 0) this.#report(place, `Left out as invalid or private: ${count(lost, 'URL')}.`);
          for (const url of urls) {
            this.#signal?.throwIfAborted();
            if (++total > maxUrls) throw new Enough(`maxUrls is ${maxUrls}`);
            yield url;
          }
          this.#deadline += Date.now() - paused;
        }
      }
    } catch (error) {
      if (!(error instanceof Enough)) throw error;
      this.settings.onProblem({
        url: this.start.href,
        message: `Not all of its sitemaps were read: ${error.message}.`,
      });
    }
  }

  async #firstSitemaps(): Promise<string[]> {
    const { start } = this;
    if (SITEMAP_PATH.test(start.pathname)) return [start.href];
    const { sitemaps, response } = await this.manners.robotsFor(start.href, true, this.#signal);
    if (sitemaps.length === 0) return [(this.#guess = new URL('/sitemap.xml', start).href)];
    return sitemaps.flatMap((address) => this.#locate(address, new URL(response.url)) ?? []);
  }

  #locate(address: string, file: URL): string | undefined {
    const place = targetOf(address, file);
    if (!place) this.#report(address, 'It was not read, since it is not a public web address.');
    return place;
  }

  #fault({ kind, trail }: WalkFault): void {
    if (kind === 'too-many') throw new Enough(`maxSitemaps is ${this.#limits.maxSitemaps}`);
    // A loop hides no URL.
    if (kind === 'too-deep')
      this.#report(trail.at(-1)!, `It was not read, since indexes nest more than ${MAX_SITEMAP_DEPTH} deep.`);
  }

  #report(url: string, message: string): void {
    if (++this.#problems > MAX_PROBLEMS) return;
    const more = this.#problems === MAX_PROBLEMS ? ' Further problems of this walk are not reported.' : '';
    this.settings.onProblem({
      url: withoutPasswords(url.slice(0, 500)).replace(/\p{Cc}/gu, ' '),
      message: message + more,
    });
  }

  #outOfTime(): Enough {
    return new Enough(`maxTime is ${this.#limits.maxTime} ms`);
  }

  #timeLeft(): number {
    const left = this.#deadline - Date.now();
    if (left <= 0) throw this.#outOfTime();
    return left;
  }

  async #read(place: string): Promise<Sitemap | undefined> {
    try {
      return await this.#fetch(place);
    } catch (error) {
      this.#signal?.throwIfAborted();
      if (error instanceof Enough) throw error;
      if (!(error as { isEmpty?: boolean }).isEmpty)
        this.#report(place, `It was not read. ${messageOf(error)}`);
      return undefined;
    }
  }

  #isAsked(place: string): boolean {
    return new URL(place).origin === this.start.origin;
  }

  /** Resolves when `place` may be fetched. `subject` names its robots.txt in a refusal. */
  async #admit(place: string, subject: string): Promise<void> {
    const { manners, settings } = this;
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(this.#outOfTime()), Math.min(this.#timeLeft(), 2 ** 31 - 1));
    const stopListening = onAbort(this.#signal, () => late.abort(this.#signal?.reason));
    try {
      this.#signal?.throwIfAborted();
      const robots = await manners.robotsFor(place, this.#isAsked(place), late.signal);
      if (!robots.isAllowed(place, settings.agent)) {
        const hasRules = robots.response.outcome === 'file' || robots.isStale;
        throw new Error(`${subject} ${hasRules ? 'blocks it' : 'is unreachable'}.`);
      }
      await manners.takeTurn(place, robots, late.signal);
    } finally {
      clearTimeout(timer);
      stopListening();
    }
  }

  async #fetch(place: string): Promise<Sitemap | undefined> {
    const { settings } = this;
    await this.#admit(place, 'Its robots.txt');
    const { status, bytes, url } = await download(place, {
      headers: this.#isAsked(place) ? settings.headers : harmlessOf(settings.headers),
      fetch: settings.fetch,
      timeout: Math.min(3 * settings.timeout, this.#timeLeft()),
      maxBytes: MAX_SITEMAP_BYTES,
      // Many sites answer any path with their home page.
      wants: (headers) => place !== this.#guess || !headers.get('content-type')?.includes('html'),
      beforeRedirect: (target) => this.#admit(target, 'It redirects, and the robots.txt of its target'),
      signal: this.#signal,
    });
    if (bytes) return { ...readUrls(bytes, { maxBytes: MAX_SITEMAP_BYTES }), url };
    if (place === this.#guess && (status < 300 || status === 404 || status === 410)) return undefined;
    throw new Error(`The server answered ${status}.`);
  }
}

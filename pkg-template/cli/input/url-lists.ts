// Gathers the URLs of lists and sitemaps, and follows sitemap indexes as far as it may.
import { type UrlList, readUrls } from 'robotlens/urls';
import { limits } from '../../base/limits.js';
import { MAX_SITEMAP_DEPTH, SitemapWalk, type WalkFault } from '../../base/sitemap-walk.js';
import { about, withoutPasswords } from '../../project/errors.js';
import { reportError } from '../output/outcome.js';
import { note, progress } from '../output/streams.js';
import { count } from '../output/text.js';
import { downloadList } from './download.js';
import { isAddress, labelOf, readLocal } from '../../project/read.js';
import { noteSkipped } from './skipped-rows.js';

const MAX_SITEMAPS = 50_000;

/** The path or address at which to read a sitemap that `index` names, if it may be read. */
export type Locate = (sitemap: string, index: string) => string | undefined;

interface Options {
  column?: string | undefined;
  weight?: string | undefined;
  /** Gets the final address of each list that the user named. */
  onRedirect?: (url: string) => void;
}

function refuse({ kind, trail }: WalkFault): never {
  if (kind === 'loop') throw new Error(`The sitemap index loops: ${trail.join(' → ')}`);
  if (kind === 'too-many') throw new Error(`There are more than ${count(MAX_SITEMAPS, 'sitemap')}.`);
  throw new Error(`${trail[0]}: Its sitemap indexes nest more than ${MAX_SITEMAP_DEPTH} deep.`);
}

export class UrlLists {
  /** By the path or address that they came from. */
  readonly urls = new Map<string, string[]>();
  /** With the option `weight`: for each of `urls`, and the heading over them. */
  readonly weights = new Map<string, number[]>();
  weightHeading: string | undefined;
  readonly unread = new Set<string>();
  skipped = 0;
  /** How many could not be read. Each was reported. */
  failed = 0;
  #total = 0;
  readonly #walk: SitemapWalk<UrlList>;
  readonly #options: Options;

  constructor(locate: Locate, options: Options = {}) {
    this.#options = options;
    this.#walk = new SitemapWalk({
      maxSitemaps: MAX_SITEMAPS,
      read: (name, indexes) => this.#listOf(name, indexes.length === 0),
      locate: (address, index) => {
        const sitemap = withoutPasswords(address);
        const place = locate(sitemap, index);
        if (place === undefined) this.unread.add(sitemap);
        return place;
      },
      onFault: refuse,
    });
  }

  async read(name: string): Promise<void> {
    if (!this.urls.has(name)) this.urls.set(name, []);
    for await (const { place, list } of this.#walk.from(name)) {
      if ((this.#total += list.urls.length) > limits.listUrls)
        throw new Error(`There are more than ${count(limits.listUrls, 'URL')}. Check them in parts.`);
      this.urls.set(place, list.urls.map(withoutPasswords));
      if (list.weights) {
        this.weights.set(place, list.weights);
        this.weightHeading ??= list.headings![Number(this.#options.weight) - 1];
      }
      this.skipped += list.skippedCount;
      noteSkipped(labelOf(place), list);
    }
  }

  /** A list that is empty or cannot be read does not hide the others. */
  async #listOf(name: string, isNamedByUser: boolean): Promise<UrlList | undefined> {
    const label = labelOf(name);
    progress(() => `Reading ${label}`);
    const { column, weight } = this.#options;
    try {
      return await about(label, async () =>
        readUrls(await this.#bytesOf(name, isNamedByUser), { column, weight }),
      );
    } catch (error) {
      if (((error as Error).cause as { isEmpty?: boolean }).isEmpty) note(`${label} is an empty sitemap.`);
      else {
        this.failed++;
        reportError(error);
      }
      return undefined;
    }
  }

  /** Reports lists that hold no URL between them, unless a failure has already said why. */
  reportIfEmpty(): void {
    if (this.urls.size === 0 || this.#total + this.failed > 0) return;
    reportError(new Error(`${labelOf([...this.urls.keys()][0]!)}: No URL was found to check.`));
  }

  async #bytesOf(name: string, isNamedByUser: boolean): Promise<Uint8Array> {
    if (!isAddress(name)) return readLocal(name, limits.listBytes);
    const { bytes, url } = await downloadList(name);
    if (isNamedByUser) this.#options.onRedirect?.(url);
    return bytes;
  }

  /** In the order of `all`. */
  allWeights(): number[] {
    return [...this.urls.keys()].flatMap((place) => this.weights.get(place) ?? []);
  }

  all(): string[] {
    const lists = [...this.urls.values()];
    return lists.length === 1 ? lists[0]! : ([] as string[]).concat(...lists);
  }
}

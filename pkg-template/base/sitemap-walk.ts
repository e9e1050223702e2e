// Follows sitemap indexes, depth first and one sitemap at a time. The caller says where each is and how to read it.

export const MAX_SITEMAP_DEPTH = 5;

/** `trail` is the indexes that led to the sitemap, and then the sitemap itself. */
export type WalkFault = { kind: 'loop' | 'too-deep' | 'too-many'; trail: string[] };

export interface Walker<List> {
  maxSitemaps: number;
  /** `undefined` if there is nothing to read, which the walker reports in its own way. */
  read(place: string, indexes: string[]): Promise<List | undefined>;
  /** The place of a sitemap that an index names, if it may be read. */
  locate(address: string, index: string, list: List): string | undefined | Promise<string | undefined>;
  /** The walk goes on without that sitemap, unless this throws. */
  onFault(fault: WalkFault): void;
}

export class SitemapWalk<List extends { sitemaps: readonly string[] }> {
  readonly #seen = new Set<string>();

  constructor(private readonly walker: Walker<List>) {}

  /** For a walker that keeps what it reads. */
  async read(place: string): Promise<void> {
    for await (const _ of this.from(place));
  }

  /** Each list that `place` leads to, and that no earlier start has led to. */
  async *from(place: string, indexes: string[] = []): AsyncGenerator<{ place: string; list: List }> {
    const { walker } = this;
    const trail = [...indexes, place];
    if (indexes.includes(place)) return walker.onFault({ kind: 'loop', trail });
    if (this.#seen.has(place)) return;
    if (indexes.length > MAX_SITEMAP_DEPTH) return walker.onFault({ kind: 'too-deep', trail });
    if (this.#seen.size >= walker.maxSitemaps) return walker.onFault({ kind: 'too-many', trail });
    this.#seen.add(place);
    const list = await walker.read(place, indexes);
    if (!list) return;
    yield { place, list };
    for (const address of new Set(list.sitemaps)) {
      const child = await walker.locate(address, place, list);
      if (child !== undefined) yield* this.from(child, trail);
    }
  }
}

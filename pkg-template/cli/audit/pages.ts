// Reads each page, and keeps only what the checks need.
import { type Robots, Status } from 'robotlens';
import { hidesNoindex, textOf } from 'robotlens/tools';
import { about } from '../exit.js';
import { readLocal } from '../input/read.js';
import { tryEach } from '../output/outcome.js';
import { progress } from '../output/streams.js';
import { number } from '../output/text.js';
import { type AssetKind, type Html, readHtml } from './html.js';
import { type Site, isPage, urlOf } from './site.js';

const MAX_PAGE_BYTES = 128 << 20;

export interface Page {
  file: string;
  /** Its URL's path. */
  url: string;
  /** The crawlers that it tells `noindex`, and that may not fetch it. */
  blindToNoindex: string[];
}

export interface Asset {
  kind: AssetKind;
  /** The pages that load it. */
  pages: Page[];
}

export const readPage = (file: string): Promise<Html> =>
  about(file, async () => {
    const bytes = await readLocal(file, MAX_PAGE_BYTES);
    // `textOf` knows UTF-16, but refuses what is larger than any robots.txt.
    return readHtml(bytes[0]! < 0xfe ? new TextDecoder().decode(bytes) : textOf(bytes));
  });

function resolve(href: string, base: string): URL | undefined {
  try {
    return new URL(href, base);
  } catch {
    return undefined;
  }
}

/** `assets` has those on the site's origin, by path and query. */
export async function readPages(
  site: Site,
  origin: string,
  listed: Set<string>,
  robots: Robots,
  agents: string[],
) {
  const files = [...site].filter(([path]) => isPage(path));
  const pages: Page[] = [];
  const assets = new Map<string, Asset>();
  for (const [path, file] of files) {
    progress(() => `Read ${number(pages.length)} of ${number(files.length)} pages`);
    const [html] = await tryEach([file], readPage);
    if (!html) continue;
    const address = urlOf(path, listed);
    const blindToNoindex = agents.filter((agent) =>
      hidesNoindex(
        { meta: html.meta },
        { agent, allowed: robots.check(origin + address, agent) !== Status.Blocked },
      ),
    );
    const page = { file, url: address, blindToNoindex };
    pages.push(page);
    const base = resolve(html.base ?? '', origin + page.url)?.href ?? origin + page.url;
    for (const { kind, href } of html.assets) {
      const url = resolve(href, base);
      if (url?.origin !== origin || url.protocol === 'blob:') continue;
      const key = url.pathname + url.search;
      const asset = assets.get(key) ?? { kind, pages: [] };
      assets.set(key, asset);
      if (asset.pages.at(-1) !== page) asset.pages.push(page);
    }
  }
  return { pages, assets };
}

// The sitemaps among a site's files. The audit fetches nothing.
import { UrlLists } from '../input/url-lists.js';
import { type Site, pathOf } from './site.js';

const USUAL_NAME = /^\/sitemap([-_]index)?\.xml(\.gz)?$/;

/** Reads those that robots.txt names, and those in the root under a usual name. */
export async function readSitemaps(site: Site, named: readonly string[]): Promise<UrlLists> {
  const locate = (sitemap: string) => site.get(pathOf(sitemap));
  const lists = new UrlLists(locate);
  for (const sitemap of named) {
    const file = locate(sitemap);
    if (file === undefined) lists.unread.add(sitemap);
    else await lists.read(file);
  }
  for (const [path, file] of site) if (USUAL_NAME.test(path)) await lists.read(file);
  if (lists.unread.size === 0) lists.reportIfEmpty();
  return lists;
}

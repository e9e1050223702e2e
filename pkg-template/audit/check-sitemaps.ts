// Whether crawlers can use what the sitemaps list.
import { count } from '../base/numbers.js';
import { isPrivate } from '../base/private-host.js';
import { some } from '../base/some.js';
import { isAddress } from '../project/read.js';
import type { Words } from './causes.js';
import { type Scene, keptFrom } from './scene.js';
import { resolve } from './site.js';
import type { Sitemap } from './sitemaps.js';

const itLists = ({ urls, sitemaps: { length } }: Words) =>
  length === 1 ? `It lists ${urls}.` : `It and ${count(length - 1, 'more sitemap')} list ${urls}.`;

const blockedEntries = ({ urls, sitemaps }: Words) =>
  `${urls}, which ${some(sitemaps)} ${sitemaps.length === 1 ? 'lists' : 'list'}. Narrow the rule, or list only open pages.`;

/** `allowsLocal` says that the site is meant to be on a local host. Returns the path of each page that is listed. */
export function checkSitemaps(scene: Scene, sitemaps: Sitemap[], allowsLocal: boolean): string[] {
  const { origin, agents, causes, site } = scene;
  const listed = [];

  /** The entry's address, if it is one of this site's. */
  function usable(entry: string, file: string, isPage: boolean): URL | undefined {
    const url = isAddress(entry) ? resolve(entry) : undefined;
    const add = (code: 'sitemap-url-relative' | 'sitemap-url-local' | 'sitemap-url-unchecked', why: string) =>
      causes.add(
        { code, sitemap: file, topic: why },
        entry,
        undefined,
        (words) => `${itLists(words)} ${why}`,
      );
    const remedy = "Set the site's address where the sitemap is generated.";
    if (!url)
      add('sitemap-url-relative', `Crawlers take only absolute URLs, with https:// and the host. ${remedy}`);
    else if (url.origin === origin && isPrivate(url) && !allowsLocal)
      add('sitemap-url-local', `Crawlers cannot reach a local address. ${remedy}`);
    else if (url.origin !== origin && (isPage || isPrivate(url))) {
      const where = isPrivate(url) ? 'cannot reach a local address' : 'ignore URLs of another host or scheme';
      add('sitemap-url-unchecked', `The site is on ${origin}, and crawlers ${where}. ${remedy}`);
    } else if (url.origin === origin && url.pathname.startsWith(`${site.basePath}//`)) {
      add(
        'sitemap-url-unchecked',
        "With a doubled slash, a URL is not the page's own. Remove the slash from the end of the site's address where the sitemap is generated.",
      );
      return undefined;
    }
    return url?.origin === origin ? url : undefined;
  }

  for (const { file, path, isNamed, urls, children } of sitemaps) {
    // The linter speaks for those that the file names.
    if (!isNamed && keptFrom(scene, '/', agents).length === 0)
      for (const agent of keptFrom(scene, path, agents))
        causes.addBlocked(
          'blocked-sitemap',
          path,
          agent,
          ({ urls: paths, oneOrMany }) =>
            `the ${oneOrMany('sitemap', 'sitemaps')} ${paths}. Narrow the rule, or allow ${oneOrMany('it', 'them')}.`,
        );
    for (const entry of children) usable(entry, file, false);
    for (const entry of urls) {
      const url = usable(entry, file, true);
      if (!url) continue;
      listed.push(url.pathname + url.search);
      for (const agent of keptFrom(scene, listed.at(-1)!, agents))
        causes.addBlocked('sitemap-url-blocked', entry, agent, blockedEntries, { sitemap: file });
    }
  }
  return listed;
}

// Reads a site's sitemaps from the site itself. One that is broken costs only its own URLs.
import { parse } from 'robotlens';
import { type UrlList, readUrls } from 'robotlens/urls';
import { limits } from '../base/limits.js';
import { count, number } from '../base/numbers.js';
import { isPrivate } from '../base/private-host.js';
import { SitemapWalk } from '../base/sitemap-walk.js';
import { messageOf, withoutPasswords } from '../project/errors.js';
import { type Problem, type Site, resolve } from './site.js';

const MAX_SITEMAPS = { folder: 50_000, running: 200 };
const MAX_SITEMAP_BYTES = 128 << 20;

export interface Sitemap {
  file: string;
  /** The path and query at which it is served. */
  path: string;
  /** Whether a `Sitemap` line names it. */
  isNamed: boolean;
  /** Its entries as written, be they pages or other sitemaps. */
  urls: string[];
  children: string[];
}

/** An address of a sitemap, and the file that holds that address. The line is known in a robots.txt. */
interface Mention {
  address: string;
  by: string;
  line?: number | undefined;
}

const withoutWww = (host: string) => host.replace(/^www\./, '');

/** Whether an address is on a public host that is not the site's. */
const isForeign = (url: URL, origin: string | undefined) =>
  origin !== undefined &&
  !isPrivate(url) &&
  withoutWww(url.hostname) !== withoutWww(new URL(origin).hostname);

/** `origin` is the site's, if that is known. */
export async function readSitemaps(site: Site, named: readonly string[], origin: string | undefined) {
  const sitemaps = new Map<string, Sitemap>();
  const problems: Problem[] = [];
  /** Those that the site does not serve, and those on other hosts. */
  const [absent, foreign]: [Mention[], Mention[]] = [[], []];
  let [total, leftOut] = [0, 0];

  async function listAt(path: string, file: string): Promise<Pick<UrlList, 'urls' | 'sitemaps'> | undefined> {
    let bytes: Uint8Array | undefined;
    try {
      bytes = await site.read(path, MAX_SITEMAP_BYTES);
      const list = bytes && readUrls(bytes, { asWritten: true });
      const [row] = list?.skipped ?? [];
      if (list && row) {
        const message = `Could not read ${number(list.skippedCount)} of its entries, such as "${row.text}" (${row.reason}).`;
        problems.push({ file, line: row.line, code: 'sitemap-url-unchecked', message });
      }
      return list;
    } catch (error) {
      const isEmpty = (error as { isEmpty?: boolean }).isEmpty || bytes?.length === 0;
      const message = isEmpty
        ? 'The sitemap lists nothing.'
        : `${messageOf(error)} Its URLs were not checked.`;
      problems.push({ file, code: isEmpty ? 'sitemap-empty' : 'sitemap-unreadable', message });
      return { urls: [], sitemaps: [] };
    }
  }

  /** By path, who first named a sitemap. */
  const mentions = new Map<string, Mention>();

  function locate(mention: Mention): string | undefined {
    const url = resolve(mention.address, origin);
    if (!url || isForeign(url, origin)) return void (url ? foreign : absent).push(mention);
    const path = url.pathname + url.search;
    if (!mentions.has(path)) mentions.set(path, mention);
    return path;
  }

  const walk = new SitemapWalk({
    maxSitemaps: MAX_SITEMAPS[site.runsOn ? 'running' : 'folder'],
    locate: (address, index) => locate({ address, by: site.nameOf(index) }),
    async read(path) {
      const [file, mention] = [site.nameOf(path), mentions.get(path)];
      if (sitemaps.has(file)) return undefined;
      if (total > limits.listUrls) return void leftOut++;
      const list = await listAt(path, file);
      if (!list) return void (mention && absent.push(mention));
      total += list.urls.length;
      const [urls, children] = [list.urls.map(withoutPasswords), list.sitemaps.map(withoutPasswords)];
      sitemaps.set(file, { file, path, isNamed: mention?.by === site.robotsFile, urls, children });
      return { sitemaps: children };
    },
    onFault({ kind, trail }) {
      if (kind !== 'loop') return void leftOut++;
      const [index, file] = trail.slice(-2).map((path) => site.nameOf(path));
      const message = `The index lists ${file === index ? 'itself' : `${file}, which leads back to it`}. Remove that entry.`;
      problems.push({ file: index!, code: 'sitemap-loop', message });
    },
  });

  const { directives } = parse(site.robots);
  const lineOf = new Map(
    directives.filter(({ name }) => name === 'sitemap').map(({ value, line }) => [value, line]),
  );
  for (const address of new Set(named)) {
    const path = locate({
      address: withoutPasswords(address),
      by: site.robotsFile,
      line: lineOf.get(address),
    });
    if (path) await walk.read(path);
  }
  const reached = new Set(sitemaps.keys());
  for (const path of site.usualSitemaps) await walk.read(path);

  for (const { address, by, line } of foreign) {
    const { pathname, hostname } = new URL(address, origin);
    const file = site.nameOf(pathname);
    await walk.read(pathname);
    // If only this address leads to a file of the site, it is that file under the wrong host.
    if (file === by || reached.has(file) || !sitemaps.has(file)) absent.push({ address, by, line });
    else {
      const message = `It names the sitemap ${address}, but the site is on ${origin}, so crawlers do not get this site's ${pathname}. Correct the host.`;
      const isSubdomain = hostname.endsWith(`.${withoutWww(new URL(origin!).hostname)}`);
      problems.push({
        file: by,
        line,
        code: 'sitemap-other-host',
        message,
        usual: isSubdomain ? 'warning' : 'error',
      });
    }
  }
  for (const { address, by, line } of absent) {
    const message = `The sitemap ${address} is not among the site's files, and was not read.`;
    // Another host may well have a sitemap of its own.
    const url = resolve(address, origin);
    const usual = url && isForeign(url, origin) ? 'info' : undefined;
    problems.push({ file: by, line, code: 'sitemap-not-read', message, usual });
  }
  if (leftOut > 0) {
    const message = `${count(leftOut, 'more sitemap')} passed the audit's limits, and went unread.`;
    problems.push({ file: site.robotsFile, code: 'sitemap-not-read', message });
  }
  return { sitemaps: [...sitemaps.values()], problems };
}

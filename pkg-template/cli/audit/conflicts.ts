// Where the robots.txt works against the rest of the site.
import { type Robots, Status } from 'robotlens';
import type { UrlLists } from '../input/url-lists.js';
import type { Finding } from '../output/findings.js';
import { count } from '../output/text.js';
import type { Asset, Page } from './pages.js';

export interface Audited {
  robots: Robots;
  robotsFile: string;
  origin: string;
  sitemaps: UrlLists;
  pages: Page[];
  assets: Map<string, Asset>;
}

export function* conflicts(
  site: Audited,
  agent: string,
): Generator<Finding & { url: string; agent: string }> {
  const { robots, robotsFile, origin, sitemaps, pages, assets } = site;
  const blocked = <T>(items: T[], urlOf: (item: T) => string) => {
    const statuses = robots.checkAll(items.map(urlOf), agent);
    return items.filter((_, i) => statuses[i] === Status.Blocked);
  };
  const finding = (code: string, url: string, describe: (blocks: string) => string) => {
    const { rule, ruleText } = robots.explain(url.startsWith('//') ? origin + url : url, agent);
    const message = describe(`${rule ? `"${ruleText}"` : 'The file'} keeps ${agent} from`);
    return { file: robotsFile, line: rule?.line, severity: 'error' as const, code, message, url, agent };
  };

  if (!robots.isAllowed('/', agent))
    yield finding('home-blocked', '/', (blocks) => `${blocks} the home page.`);

  for (const [file, urls] of sitemaps.urls)
    for (const url of blocked(urls, String))
      yield finding('sitemap-url-blocked', url, (blocks) => `${blocks} ${url}, which ${file} lists.`);

  const closed = new Set(blocked(pages, ({ url }) => origin + url));
  for (const { url, blindToNoindex } of closed) {
    if (!blindToNoindex.includes(agent)) continue;
    const effect = 'so it never sees the noindex tag there, and may still list the URL';
    yield finding('noindex-blocked', url, (blocks) => `${blocks} ${url}, ${effect}.`);
  }

  for (const [url, { kind, pages: users }] of blocked([...assets], ([url]) => origin + url)) {
    const open = users.filter((page) => !closed.has(page));
    if (open.length === 0) continue;
    const others = open.length > 1 ? ` and ${count(open.length - 1, 'other open page')}` : '';
    yield finding(
      'asset-blocked',
      url,
      (blocks) => `${blocks} the ${kind} ${url}, loaded by ${open[0]!.url}${others}.`,
    );
  }
}

/** What the audit could not check in the sitemaps. */
export function* sitemapGaps({ robots, robotsFile, origin, sitemaps }: Audited): Generator<Finding> {
  for (const sitemap of sitemaps.unread) {
    const message = `The sitemap ${sitemap} is not among the site's files, and was not read.`;
    yield { file: robotsFile, severity: 'warning', code: 'sitemap-not-read', message };
  }
  for (const [file, urls] of sitemaps.urls) {
    const statuses = robots.checkAll(urls);
    const left = urls.filter((_, i) => statuses[i]! > Status.Allowed);
    if (left.length === 0) continue;
    const message = `Could not check ${count(left.length, 'URL')}, invalid or not on ${origin}, such as ${left[0]}`;
    yield { file, severity: 'error', code: 'sitemap-url-unchecked', message };
  }
}

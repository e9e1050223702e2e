// A site that a server is running. Only some of its pages are read.
import type { Download } from '../base/download.js';
import { limits } from '../base/limits.js';
import { count, number } from '../base/numbers.js';
import { isPrivate } from '../base/private-host.js';
import { about, messageOf } from '../project/errors.js';
import { escapePath } from './addresses.js';
import { MAX_PAGE_BYTES, readHtml } from './html.js';
import { ROBOTS_PATH, missing, underBasePath } from './placement.js';
import { type Get, requestsTo } from './request.js';
import { type Page, type Problem, type Site, resolve, spread } from './site.js';
import type { AuditOptions } from './types.js';

const DEFAULT_PAGES = 200;
const AT_ONCE = 4;

const isHtml = (headers: Headers) => /html/i.test(headers.get('content-type') ?? 'html');
const isAbsent = ({ status }: Download) => status === 404 || status === 410;

function refusal({ url, status }: Download, origin: string): Error {
  if (url.origin !== origin)
    return new Error(`It redirects to ${url.origin}, and the audit stays on one origin. Audit that address.`);
  const advice =
    status === 401 || status === 403 ? ' If it needs a login, use --header or user:password@.' : '';
  return new Error(`The server answered ${status}.${advice}`);
}

function pageOf({ url, headers, bytes }: Download, isHome: boolean): Page {
  const html = readHtml(bytes!);
  const tags = headers.get('x-robots-tag');
  return {
    file: url.href,
    url: url.pathname + url.search,
    html,
    headers: tags ? [tags] : [],
    isHome,
    isStub: html.redirects,
  };
}

/** `base` is the folder of the address that the audit was given. */
async function readRobots(get: Get, origin: string, base: string): Promise<[Uint8Array, Problem?]> {
  const file = origin + ROBOTS_PATH;
  const answer = await get(ROBOTS_PATH, limits.fileBytes);
  const isPage = ({ bytes }: Download) =>
    /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes?.subarray(0, 99)));
  if (answer.bytes && !isPage(answer)) return [answer.bytes];
  const nested = base ? await get(base + ROBOTS_PATH, limits.fileBytes) : undefined;
  if (nested?.bytes && !isPage(nested)) return [nested.bytes, underBasePath(nested.url.href, base)];
  if (isAbsent(answer)) return [new Uint8Array(), missing(file)];
  if (!answer.bytes && answer.status < 500) throw refusal(answer, origin);
  const message = answer.bytes
    ? 'The server answers with a web page, so crawlers find no rules. Serve a text file here.'
    : `The server answered ${answer.status}, so crawlers such as Googlebot stay off the whole site. Mend the server.`;
  return [new Uint8Array(), { file, code: 'robots-not-served', message }];
}

export async function openRunning(
  address: string,
  options: AuditOptions,
  note: (text: string) => void,
): Promise<Site> {
  if (!URL.canParse(address))
    throw new TypeError('The address is not valid. Write one such as http://localhost:3000.');
  const { origin, pathname, username, password } = new URL(address);
  if (username || password)
    throw new TypeError('The address holds a password. Pass it in the headers option.');
  const { maxPages = DEFAULT_PAGES, signal } = options;
  if (!Number.isInteger(maxPages) || maxPages < 1)
    throw new TypeError('--max-pages (maxPages) must be a whole number above 0.');
  const get = requestsTo(origin, options.headers, signal);
  const start = pathname === ROBOTS_PATH ? '/' : pathname.replace(/\/index\.(html?|php)$/, '/');
  if (/\.(html?|php|xml)$/i.test(start))
    throw new Error(
      `${origin}${start}: This is one file of a site. Name the site itself, such as ${origin}.`,
    );
  const home = await about(origin + start, async () => {
    const answer = await get(start, MAX_PAGE_BYTES, isHtml);
    if (answer.bytes) return pageOf(answer, true);
    throw answer.status === 200 ? new Error('It is not an HTML page.') : refusal(answer, origin);
  });
  const base = start.replace(/\/$/, '');
  const [robots, misplaced] = await about(origin + ROBOTS_PATH, () => readRobots(get, origin, base));
  const problems = misplaced ? [misplaced] : [];

  /** A link that leads nowhere is not the audit's business, unless a sitemap has it. */
  async function readPage(path: string, isListed: boolean): Promise<Page | undefined> {
    try {
      const answer = await get(path, MAX_PAGE_BYTES, isHtml);
      if (answer.bytes) return pageOf(answer, false);
      if (answer.status >= 500 || (isListed && answer.status >= 400)) throw refusal(answer, origin);
    } catch (error) {
      signal?.throwIfAborted();
      problems.push({
        file: origin + path,
        code: 'page-unreadable',
        message: `${messageOf(error)} It was not checked.`,
      });
    }
    return undefined;
  }

  return {
    robotsFile: misplaced?.file ?? origin + ROBOTS_PATH,
    robots,
    runsOn: origin,
    basePath: base,
    canonicals: home.html.canonical ? [home.html.canonical] : [],
    usualSitemaps: [`${base}/sitemap.xml`],
    learn: () => false,
    nameOf: (path) => origin + path,
    async read(path, limit) {
      const answer = await get(path, limit);
      if (!answer.bytes && !isAbsent(answer)) throw refusal(answer, origin);
      // A single-page app answers every path with its page.
      return /^text\/html/i.test(answer.headers.get('content-type') ?? '') ? undefined : answer.bytes;
    },
    async *pages(listed, isBlocked) {
      const fromSitemaps = spread([...listed], maxPages).map(escapePath);
      const [found, read] = [new Set([start, home.url, ...fromSitemaps]), new Set<string>()];
      let asked = new Set([start, home.url]).size;
      const queue = [...found];
      const lastListed = queue.length;
      let [batch, requests]: [(Page | undefined)[], number] = [[home], 1];
      while (batch.length > 0) {
        for (const page of batch) {
          if (!page || read.has(page.url)) continue;
          read.add(page.url);
          yield page;
          for (const href of page.html.links) {
            const url = resolve(href, resolve(page.html.base ?? '', page.file)?.href);
            if (
              url?.origin !== origin ||
              found.has(url.pathname) ||
              !`${url.pathname}/`.startsWith(`${base}/`)
            )
              continue;
            // A blocked link may log out or fill a cart.
            if (isBlocked(url.pathname) && !isPrivate(url)) continue;
            found.add(url.pathname);
            if (queue.length <= maxPages) queue.push(url.pathname);
          }
        }
        const paths = queue.slice(asked, asked + Math.min(AT_ONCE, maxPages - requests));
        batch = await Promise.all(paths.map((path, i) => readPage(path, asked + i < lastListed)));
        asked += paths.length;
        requests += paths.length;
      }
      const known = Math.max(found.size, listed.size);
      if (known > asked)
        note(
          `Asked for ${count(requests, 'page')} of at least ${number(known)}. The others were not read; --max-pages raises the limit.`,
        );
    },
    problems: () => problems,
  };
}

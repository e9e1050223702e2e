// A site that a generator has built into a folder.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { binaryKind } from 'robotlens/tools';
import { isBareSite } from '../base/bare-site.js';
import { count } from '../base/numbers.js';
import { about, messageOf } from '../project/errors.js';
import { isAddress, readLocal } from '../project/read.js';
import type { Settings } from '../project/settings.js';
import { basePathOf, escapePath, hasCleanUrls, servedPath, serves } from './addresses.js';
import { type Files, isPage, listFiles } from './files.js';
import { type Html, MAX_PAGE_BYTES, readHtml } from './html.js';
import { ROBOTS_PATH, missing, strayFiles, underBasePath } from './placement.js';
import { type Problem, type Site, UNKNOWN_ORIGIN, pathOf, resolve, spread } from './site.js';

const SAMPLE_PAGES = 30;
const HOME = /^\/index\.html?$/;
const USUAL_SITEMAP = /^\/sitemap([-_]index)?\.xml(\.gz)?$/;
/** In the root or a language's folder. Elsewhere 404 may be the number of a page. */
const ERROR_PAGE =
  /^(\/[a-z]{2}([-_]\w+)?)?\/(40[0134]|410|50[0-4x]|_not-found|_error|_global-error)(\/index)?\.html?$/;

/** Whether an address shows its whole path. In `example.com/a`, the host would pass for a folder. */
const isRooted = (href: string) => isAddress(href) || href.startsWith('/');

/** As `pathOf`, for what is known to be a path, though it may start with two slashes. */
const filePath = (path: string) => pathOf(UNKNOWN_ORIGIN + path);

async function readPage(file: string): Promise<Html> {
  const bytes = await readLocal(file, MAX_PAGE_BYTES);
  const head = bytes.subarray(0, 512);
  const kind = head.includes(0) && binaryKind(head);
  if (kind) throw new Error(`It is ${kind}, not a page.`);
  return readHtml(bytes);
}

function refuseNextBuild(folder: string): void {
  if (!existsSync(join(folder, 'routes-manifest.json')) || !existsSync(join(folder, 'server'))) return;
  throw new Error(
    `${folder}: Next.js serves the site from this folder, but it does not hold the site as it is served. Run "next start" and audit http://localhost:3000, or set output: 'export' and audit out.`,
  );
}

/** The base path that an origin states. A folder that holds that path, and no home page, is the host's root. */
function statedBase(files: Files, origin: string | undefined): string | undefined {
  const base = origin && pathOf(origin).replace(/\/+$/, '');
  if (!base) return undefined;
  return !files.has('/index.html') && files.has(`${base}/index.html`) ? '' : base;
}

/** The canonical links of a few pages, and the paths that those pages link to. */
async function sample(folder: string, pages: string[]) {
  const [canonicals, links]: [string[], string[]] = [[], []];
  const home = pages.filter((path) => HOME.test(path));
  for (const path of new Set([...home, ...spread(pages, SAMPLE_PAGES)])) {
    // A page that cannot be read is reported when its turn comes.
    const html = await readPage(join(folder, path)).catch(() => undefined);
    if (!html || html.redirects || ERROR_PAGE.test(path)) continue;
    if (html.canonical) canonicals.push(html.canonical);
    for (const href of html.links) {
      const url = resolve(href, UNKNOWN_ORIGIN + escapePath(path));
      if (url?.origin === UNKNOWN_ORIGIN && !href.startsWith('#')) links.push(pathOf(url.href));
    }
  }
  return { canonicals: canonicals.filter(isRooted), links };
}

export async function openFolder(
  folder: string,
  settings: Settings,
  note: (text: string) => void,
): Promise<Site> {
  refuseNextBuild(folder);
  if (isBareSite(folder) && !existsSync(folder))
    throw new Error(`${folder}: No such folder. For a running site, put http:// or https:// before it.`);
  const files = await about(folder, () => listFiles(folder, note));
  const pages = [...files].filter(isPage);
  if (pages.length === 0)
    throw new Error(`${folder}: It has no HTML page. Build the site, and name its output folder.`);
  const robotsFile = join(folder, ROBOTS_PATH);
  const robots = files.has(ROBOTS_PATH)
    ? await about(robotsFile, () => readLocal(robotsFile))
    : new Uint8Array();
  const { canonicals, links } = await sample(folder, pages);
  const stated = statedBase(files, settings.origin);
  let base = stated ?? basePathOf(files, canonicals);
  const inside = (path: string) =>
    path === base || path.startsWith(`${base}/`) ? path.slice(base.length) || '/' : '';
  const unreadable: Problem[] = [];

  return {
    robotsFile,
    robots,
    runsOn: undefined,
    canonicals,
    get basePath() {
      return escapePath(base);
    },
    get usualSitemaps() {
      return [...files].filter((path) => USUAL_SITEMAP.test(path)).map((path) => escapePath(base + path));
    },
    learn(addresses) {
      if (stated !== undefined || canonicals.length > 0) return false;
      base = basePathOf(files, addresses.filter(isRooted));
      return base !== '';
    },
    nameOf: (path) => join(folder, inside(filePath(path)) || filePath(path)),
    async read(path, limit) {
      const file = inside(filePath(path));
      return files.has(file) ? readLocal(join(folder, file), limit) : undefined;
    },
    async *pages(listed) {
      const absent = [...listed].filter((path) => !serves(files, inside(path) || path));
      if (absent.length > 0)
        note(
          `Not read: ${count(absent.length, 'sitemap URL')} with no file in ${folder}, such as ${escapePath(absent[0]!)}.`,
        );
      const shown = [...links, ...canonicals.map(pathOf), ...spread([...listed], 200)];
      const isClean =
        settings.cleanUrls ??
        hasCleanUrls(
          files,
          shown.map((path) => inside(path) || path),
        );
      for (const path of pages) {
        const file = join(folder, path);
        let html: Html;
        try {
          html = await readPage(file);
        } catch (error) {
          unreadable.push({
            file,
            code: 'page-unreadable',
            message: `${messageOf(error)} It was not checked.`,
          });
          continue;
        }
        const isOverruled = settings.cleanUrls !== undefined && !path.endsWith('/index.html');
        const isListed = (own: string) => listed.has(base + own);
        const isCanonical = (own: string) => !!html.canonical && pathOf(html.canonical) === base + own;
        const url = escapePath(base + servedPath(path, isOverruled ? [] : [isListed, isCanonical], isClean));
        const isStub = html.redirects || ERROR_PAGE.test(path);
        yield { file, url, html, headers: [], isHome: HOME.test(path), isStub };
      }
    },
    problems() {
      const problems = strayFiles(folder, files);
      if (files.has(ROBOTS_PATH) && base) problems.push(underBasePath(robotsFile, base));
      else if (base)
        note(`The site is served under ${base}/. The robots.txt at the root of its host was not checked.`);
      else if (!files.has(ROBOTS_PATH) && problems.length === 0) problems.push(missing(robotsFile));
      return [...problems, ...unreadable];
    },
  };
}

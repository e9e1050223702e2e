// Tells from a site's own links at which addresses its files are served.
import type { Files } from './files.js';
import { commonest, pathOf, spread } from './site.js';

const SAMPLE_SIZE = 200;

export function serves(files: Files, path: string): boolean {
  const index = `${path.replace(/\/$/, '')}/index`;
  return [path, `${path}.html`, `${path}.htm`, `${index}.html`, `${index}.htm`].some((file) =>
    files.has(file),
  );
}

/** The shortest start of a path that leaves a file of the site. A doubled slash is no part of it. */
function prefixOf(files: Files, path: string): string | undefined {
  for (let at = 0; at >= 0; at = path.indexOf('/', at + 1))
    if (serves(files, path.slice(at))) return path.slice(0, at).replace(/\/+$/, '');
  return undefined;
}

/** The base path that most of the addresses show, such as `/docs`. */
export function basePathOf(files: Files, addresses: string[]): string {
  const prefixes = spread(addresses, SAMPLE_SIZE).flatMap(
    (address) => prefixOf(files, pathOf(address)) ?? [],
  );
  const [prefix = '', votes = 0] = commonest(prefixes) ?? [];
  return votes * 2 > prefixes.length ? prefix : '';
}

/** Whether `a.html` is served at `/a`, as most of the paths that lead to such a file have it. */
export function hasCleanUrls(files: Files, paths: string[]): boolean {
  const isClean = (path: string) => !files.has(path) && files.has(`${path}.html`);
  const isFull = (path: string) => /(?<!\/index)\.html$/.test(path) && files.has(path);
  return paths.filter(isClean).length > paths.filter(isFull).length;
}

/** The path of a page's URL. Each witness says whether it knows a path, and the first that knows one decides. */
export function servedPath(file: string, witnesses: ((path: string) => boolean)[], isClean: boolean): string {
  const usual = file.replace(/\/index\.html?$/, '/');
  const bare = file.replace(/(\/index)?\.html?$/, '');
  if (!bare) return usual;
  for (const knows of witnesses) {
    if (knows(usual)) return usual;
    if (knows(bare)) return bare;
  }
  return isClean && usual === file ? bare : usual;
}

export const escapePath = (path: string) => encodeURI(path).replace(/[?#]/g, encodeURIComponent);

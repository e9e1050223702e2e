// The files of a built site, and the URL that each is served at.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { note } from '../output/streams.js';

/** Each file's place on disk, by its path on the site, such as `/blog/index.html`. */
export type Site = Map<string, string>;

const NOT_SERVED = new Set(['.git', 'node_modules']);

export function readSite(folder: string): Site {
  const site: Site = new Map();
  const root = join(realpathSync(folder), sep);
  const linked = new Set<string>();

  /** Whether a link stays in the site. A folder is entered through one link at most, which bounds the walk. */
  function mayFollow(link: string, parent: string): boolean {
    const target = existsSync(link) ? join(realpathSync(link), sep) : '';
    if (!target.startsWith(root)) {
      note(`Not read: ${link} is a link that ${target ? `leads out of ${folder}` : 'leads nowhere'}.`);
      return false;
    }
    if (!statSync(link).isDirectory()) return true;
    const isNew = !linked.has(target) && !join(realpathSync(parent), sep).startsWith(target);
    linked.add(target);
    if (!isNew) note(`Not read: ${link} is a link to a folder that is already read.`);
    return isNew;
  }

  function walk(parent: string, path: string): void {
    for (const entry of readdirSync(parent, { withFileTypes: true })) {
      const file = join(parent, entry.name);
      if (NOT_SERVED.has(entry.name) || (entry.isSymbolicLink() && !mayFollow(file, parent))) continue;
      const kind = entry.isSymbolicLink() ? statSync(file) : entry;
      if (kind.isDirectory()) walk(file, `${path}${entry.name}/`);
      else if (kind.isFile()) site.set(path + entry.name, file);
    }
  }
  walk(folder, '/');
  return site;
}

export const isPage = (path: string) => /\.(html?|xhtml)$/i.test(path);

/** The site's path for an address, which may be relative. */
export function pathOf(address: string): string {
  const base = 'https://site.invalid';
  return URL.canParse(address, base) ? unescape(new URL(address, base).pathname) : '';
}

/** A page's URL path. `listed` has the sitemaps' paths, which show whether the host serves `/a.html` as `/a`. */
export function urlOf(path: string, listed: Set<string>): string {
  const usual = path.replace(/\/index\.html?$/, '/');
  const bare = path.replace(/(\/index)?\.html?$/, '');
  const served = bare && listed.has(bare) && !listed.has(usual) ? bare : usual;
  return encodeURI(served).replace(/[?#]/g, encodeURIComponent);
}

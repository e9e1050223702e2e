// The files and sites to survey.
import { existsSync, statSync } from 'node:fs';
import { robotsUrl } from 'robotlens';
import { isBareSite } from '../../base/bare-site.js';
import { limits } from '../../base/limits.js';
import { about, withoutPasswords } from '../../project/errors.js';
import { takePassword } from '../input/credentials.js';
import { isAddress, labelOf, readLocal } from '../../project/read.js';
import { noteSkipped } from '../input/skipped-rows.js';
import { tryEach } from '../output/outcome.js';

/** None of these is a top-level domain, so a mistyped file's name is not looked up as a site. */
const FILE_ENDING = /\.(?:txt|csv|tsv|xml|json|html?|gz|xlsx?|bak|old|orig|robots)$/i;

/** Puts `https://` before a domain name, unless it names something here. */
export function withScheme(name: string): string {
  if (!isBareSite(name)) return name;
  const host = name.split('/')[0]!;
  // A folder that is named after a site does not hide the site, but a path into it is a path.
  const isLocal =
    FILE_ENDING.test(host) || (existsSync(host) && (host !== name || !statSync(host).isDirectory()));
  return isLocal ? name : `https://${name}`;
}

async function readList(list: string, column: string | undefined): Promise<string[]> {
  const label = labelOf(list);
  const { readSites } = await import('robotlens/urls');
  const sites = await about(label, async () => {
    if (isAddress(list)) throw new Error('A list of sites must be a local file. Download it first.');
    return readSites(await readLocal(list, limits.listBytes), { column });
  });
  noteSkipped(label, sites);
  // An address that is not valid gets a row that says so.
  return [...sites.urls, ...sites.sitemaps].map((name) =>
    isAddress(name) && URL.canParse(name) ? takePassword(name) : withScheme(withoutPasswords(name)),
  );
}

/** In order, and each once. A site is named by the address of its robots.txt. */
export async function namesOf(
  files: string[],
  lists: string[],
  column: string | undefined,
): Promise<string[]> {
  const names = [files, ...(await tryEach(lists, (list) => readList(list, column)))].flat();
  const canonical = (name: string) => (isAddress(name) && URL.canParse(name) ? robotsUrl(name) : name);
  return [...new Set(names.map(canonical))];
}

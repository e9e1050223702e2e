// The `--urls` option: which sitemaps of an index it may read, and from where.
import { existsSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { unescape } from 'node:querystring';
import { noteGap } from '../output/outcome.js';
import { isAddress } from '../../project/read.js';
import { UrlLists } from './url-lists.js';

/** The file beside a local index whose path is the longest end of the sitemap's. */
function fileBeside(index: string, sitemap: URL): string | undefined {
  const parts = unescape(sitemap.pathname).split(/[/\\]/).slice(1);
  if (parts.includes('..')) return undefined;
  const paths = parts.map((_, i) => join(dirname(index), ...parts.slice(i)));
  // A missing `/fr/sitemap.xml` is not the index `sitemap.xml` itself.
  return paths.find((path, i) => (i === 0 || path !== index) && existsSync(path));
}

/** `files` are the command's other arguments, which may name more hosts. */
export async function readLists(
  names: string[],
  column: string | undefined,
  files: string[],
  weight?: string,
) {
  const addresses = [...names, ...files].filter((name) => isAddress(name) && URL.canParse(name));
  const hosts = new Set(addresses.map((address) => new URL(address).host));
  const owners = new Map<string, string>();

  function locate(sitemap: string, index: string): string | undefined {
    if (!isAddress(sitemap) || !URL.canParse(sitemap)) return undefined;
    const url = new URL(sitemap);
    const file = index === '-' || isAddress(index) ? undefined : fileBeside(index, url);
    // One file cannot stand for two sitemaps.
    if (file === undefined || (owners.get(file) ?? url.href) !== url.href)
      return hosts.has(url.host) ? url.href : undefined;
    owners.set(file, url.href);
    return file;
  }

  const lists = new UrlLists(locate, { column, weight, onRedirect: (url) => hosts.add(new URL(url).host) });
  for (const name of names) await lists.read(isAddress(name) ? name : normalize(name));
  for (const sitemap of lists.unread)
    noteGap(
      `Not read: ${sitemap} is neither beside its index nor on a host that you named. Add it with --urls.`,
    );
  lists.reportIfEmpty();
  const urls = lists.all();
  const weighted =
    weight === undefined
      ? undefined
      : { urls, weights: lists.allWeights(), column: lists.weightHeading || weight };
  return { urls, weighted, skipped: lists.skipped, unread: [...lists.unread] };
}

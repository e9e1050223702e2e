// Which site a file or a list is about.
import type { Draft } from './storage/draft.js';
import { tokensOf } from './tokens.js';

/** Enough of a file or a list to tell its site by. */
const [FILE_ADDRESSES, LIST_LENGTH] = [50, 4096];

export const hasScheme = (address: string) => /^[a-z][a-z\d+.-]*:\/\//i.test(address);

/** Reads an address as people type it. `scheme` is for one that has none. */
export function typedUrl(address: string, scheme = 'https'): URL | undefined {
  const rest = address.replace(/^\/\//, '');
  const url = hasScheme(address) ? address : `${scheme}://${rest}`;
  return !rest.startsWith('/') && !/\s/.test(url) && URL.canParse(url) ? new URL(url) : undefined;
}

/** A typed address, if it is a web site's. */
export function siteUrl(address: string): URL | undefined {
  const url = typedUrl(address);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** A file names its site only in addresses such as its sitemap's. */
export function fileHost(text: string): string | undefined {
  const lines = (text.match(/^.*:\/\/.*$/gm) ?? []).filter((line) => !line.startsWith('#'));
  const sample = lines.slice(0, FILE_ADDRESSES).join('\n');
  const address = tokensOf(sample).find(({ kind }) => kind === 'url');
  return address && siteUrl(sample.slice(address.from, address.to))?.host;
}

/** The site that a draft states, in Site or else in its file. */
export const statedHost = ({ origin, text }: Pick<Draft, 'origin' | 'text'>) =>
  siteUrl(origin)?.host ?? fileHost(text);

export const listHost = (urls: string) =>
  siteUrl(/^https?:\/\/\S+/im.exec(urls.slice(0, LIST_LENGTH))?.[0] ?? '')?.host;

export const isSameSite = (host: string | undefined, other: string | undefined) =>
  host !== undefined && host.replace(/^www\./, '') === other?.replace(/^www\./, '');

// Which site a file or a list is about.
import type { Draft } from './storage/draft.js';
import { tokensOf } from './tokens.js';

/** Enough of a file or a list to tell its site by. */
const [FILE_ADDRESSES, LIST_LENGTH] = [50, 4096];

/** Reads an address as people type it, with or without its scheme. */
export function siteUrl(address: string): URL | undefined {
  const url = address.includes('://') ? address : `https://${address}`;
  const isValid = /^https?:\/\/\S+$/i.test(url) && !address.startsWith('/') && URL.canParse(url);
  return isValid ? new URL(url) : undefined;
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

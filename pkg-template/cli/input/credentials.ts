// `--header` and `user:password@`. They are kept here alone, each under the origin that may see it.
import { existsSync } from 'node:fs';
import { isAddress } from '../../project/read.js';
import { note } from '../output/streams.js';

const headersByOrigin = new Map<string, Record<string, string>>();

function addHeaders(origin: string, headers: Record<string, string>): void {
  headersByOrigin.set(origin, { ...headersByOrigin.get(origin), ...headers });
}

/** A password need not be UTF-8, and may hold a bare `%`. */
const unescaped = (text: string) =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Keeps an argument's `user:password@` for its origin, and gives the argument without it. */
export function takePassword(argument: string): string {
  if (!argument.includes('@')) return argument;
  if (!isAddress(argument)) {
    if (/^[^\s/\\:]+:(?![/\\]).*@/.test(argument) && !existsSync(argument))
      throw new Error('Start an address that has a password with https://');
    return argument;
  }
  if (!URL.canParse(argument))
    throw new Error("An address with a password is not valid: write a password's / ? # as %2F %3F %23");
  const { origin, username, password } = new URL(argument);
  if (username || password)
    addHeaders(origin, { authorization: `Basic ${btoa(unescaped(`${username}:${password}`))}` });
  return argument.replace(/^([^/]+\/\/+)[^/\\?#]*@/, '$1');
}

function headersOf(lines: string[]): Record<string, string> {
  const headers = new Headers();
  for (const line of lines) {
    // An empty value is most often a variable that is not set, or a header that lacks its quotes.
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][\t -~]*)$/.exec(line.trim()) ?? [];
    if (!name || !value) throw new Error('Write each --header as "Name: value", in quotes and in ASCII');
    headers.append(name, value);
  }
  return Object.fromEntries(headers);
}

function originsOf(names: string[]): string[] {
  const addresses = names.filter((name) => isAddress(name) && URL.canParse(name));
  return [...new Set(addresses.map((address) => new URL(address).origin))];
}

export interface HeaderOptions {
  header?: string[] | undefined;
  'header-origin'?: string[] | undefined;
  urls?: string[] | undefined;
  list?: string[] | undefined;
}

/** `--header` is for the site of `files` or, if those are local, for that of the lists. */
export function takeHeaders(files: string[], options: HeaderOptions): void {
  const { header, 'header-origin': chosen, urls = [] } = options;
  if (!header) return;
  const headers = headersOf(header);
  if (chosen?.some((name) => originsOf([name]).length === 0))
    throw new Error('Give --header-origin an address such as https://example.com');
  if (options.list && !chosen)
    throw new Error('Say with --header-origin which site of --list may see --header');
  const origins = originsOf(chosen ?? (files.some(isAddress) ? files : urls));
  if (origins.length > 1 && !chosen)
    throw new Error(`Say with --header-origin which of ${origins.join(' and ')} may see --header`);
  if (origins.length === 0) note('--header has no effect here: nothing is fetched.');
  for (const origin of origins) addHeaders(origin, headers);
}

/** What the user gave for this address's origin, and for no other. */
export const credentialsFor = (url: string) => headersByOrigin.get(new URL(url).origin);

/** What to do about a server that asks who is there. `url` is where the redirects from `address` ended. */
export function accessAdvice(address: string, url: string): string {
  const [first, last] = [new URL(address).origin, new URL(url).origin];
  if (headersByOrigin.has(last)) return 'It did not accept the password or headers.';
  return first !== last && headersByOrigin.has(first)
    ? `It redirects to ${last}, which gets no password or header that is meant for ${first}.`
    : 'If it needs a login, use --header or user:password@.';
}

// A URL or an origin as an argument.
import { describe } from './describe.js';
import { limits, sizeText } from './limits.js';
import { Status } from './status.js';

export function hrefOf(value: unknown): string | undefined {
  const href = (value as { href?: unknown } | null | undefined)?.href;
  return typeof href === 'string' ? href : undefined;
}

export function urlText(url: unknown, what = 'URL'): string {
  const text = typeof url === 'string' ? url : hrefOf(url);
  if (text === undefined)
    throw new TypeError(`The ${what} is ${describe(url)}. Pass a string or a URL object.`);
  if (text.length > limits.urlBytes) throw urlError(Status.Invalid, text);
  return text;
}

/** Why a URL with this `Status` has no verdict. */
export function urlError(status: number, url: string, origin = ''): Error {
  const subject = `The URL ${describe(url)}`;
  if (url.length > limits.urlBytes || new TextEncoder().encode(url).length > limits.urlBytes)
    return new RangeError(`${subject} is longer than ${sizeText(limits.urlBytes)}. Shorten it.`);
  return new TypeError(
    status === Status.OtherOrigin
      ? `${subject} is not on the origin of ${describe(origin)}. Ask its own site's robots.txt.`
      : `${subject} is not valid. Pass one like "https://example.com/page", or a path that starts with "/".`,
  );
}

/** The origin option as text; empty for none. */
export function originText(origin: unknown): string {
  if (origin === '') throw originError(origin);
  return origin === undefined ? '' : urlText(origin, 'origin');
}

export const originError = (origin: string) =>
  new TypeError(`The origin ${describe(origin)} is not valid. Pass one like "https://example.com".`);

// Checks arguments, and words the errors.
import type { Dialect, Source } from './types.js';

export const MAX_URL_BYTES = 1 << 16;
export const MAX_FILE_BYTES = 16 << 20;
const DIALECTS: readonly unknown[] = ['rfc9309', 'google', 'bing', 'yandex'] satisfies Dialect[];

/** What the module answers in place of a result. */
export const enum Code {
  Miss = -1,
  TooLong = -2,
  BadOrigin = -3,
  Invalid = 2,
  OtherOrigin = 3,
}

/** The class of an object, even one from another realm. */
const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

/** A value, short enough for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  return Object(value) === value ? `of type ${tagOf(value)}` : String(value);
}

export function hrefOf(value: unknown): string | undefined {
  const href = (value as { href?: unknown } | null | undefined)?.href;
  return typeof href === 'string' ? href : undefined;
}

export function urlText(url: unknown, what = 'URL'): string {
  const text = typeof url === 'string' ? url : hrefOf(url);
  if (text === undefined)
    throw new TypeError(`The ${what} is ${describe(url)}. Pass a string or a URL object.`);
  if (text.length > MAX_URL_BYTES) throw urlError(Code.Invalid, text);
  return text;
}

export function urlError(code: number, url: string, origin = ''): Error {
  const subject = `The URL ${describe(url)}`;
  if (url.length > MAX_URL_BYTES || new TextEncoder().encode(url).length > MAX_URL_BYTES)
    return new RangeError(`${subject} is longer than 64 KiB. Shorten it.`);
  return new TypeError(
    code === Code.OtherOrigin
      ? `${subject} is not on the origin of ${describe(origin)}. Ask its own site's robots.txt.`
      : `${subject} is not valid. Pass one like "https://example.com/page", or a path that starts with "/".`,
  );
}

/** The origin option as text; empty for none. */
export function originText(origin: unknown): string {
  if (origin === '') throw loadError(Code.BadOrigin, origin);
  return origin === undefined ? '' : urlText(origin, 'origin');
}

export function loadError(code: number, origin = ''): Error {
  return code === Code.BadOrigin
    ? new TypeError(`The origin ${describe(origin)} is not valid. Pass one like "https://example.com".`)
    : new RangeError('The robots.txt is larger than 16 MiB. Pass only its start.');
}

/** The source as a string or as a view of the caller's bytes. */
export function sourceData(source: Source): string | Uint8Array {
  let data: string | Uint8Array;
  if (typeof source === 'string' || tagOf(source) === 'Uint8Array') data = source as string | Uint8Array;
  else if (tagOf(source) === 'ArrayBuffer') data = new Uint8Array(source);
  else
    throw new TypeError(
      `The robots.txt is ${describe(source)}. Pass a string, a Uint8Array or an ArrayBuffer.`,
    );
  if (data.length > MAX_FILE_BYTES) throw loadError(Code.TooLong);
  return data;
}

export function checkOptions<T extends object>(options: T | undefined): Partial<T> {
  if (options === undefined) return {};
  if (options?.constructor === Object || tagOf(options) === 'Object') return options;
  throw new TypeError(`The options are ${describe(options)}. Pass a plain object.`);
}

/** The module's number for a dialect; past the last for none. */
export function dialectNumber(dialect: unknown): number {
  const number = dialect === undefined ? DIALECTS.length : DIALECTS.indexOf(dialect);
  if (number >= 0) return number;
  throw new TypeError(`The dialect ${describe(dialect)} is unknown. Pass one of ${DIALECTS.join(', ')}.`);
}

export function checkAgent(agent: unknown): string {
  if (typeof agent !== 'string') {
    throw new TypeError(`The agent is ${describe(agent)}. Pass a string.`);
  }
  if (agent.length > MAX_URL_BYTES) {
    throw new RangeError(`The agent ${describe(agent)} is longer than 64 KiB. Shorten it.`);
  }
  return agent;
}

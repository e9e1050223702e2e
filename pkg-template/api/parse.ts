import { checkOptions } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { sourceData } from '../base/source.js';
import { originText, urlText } from '../base/url.js';
import { dialectNumber } from './dialect.js';
import { ParsedFile } from './parsed-file.js';
import type { ParseOptions, Robots, Source } from './types.js';

const OPTIONS = ['origin', 'dialect'] as const;

/**
 * Reads a robots.txt file. No content makes it throw, short of 16 MiB.
 *
 * @example
 * parse('User-agent: *\nDisallow: /admin/').isAllowed('/admin/users', 'Googlebot'); // false
 */
export function parse(source: Source, options?: ParseOptions): Robots {
  const data = sourceData(source);
  const { origin, dialect } = checkOptions(options, OPTIONS);
  // Bytes are copied, because the caller may reuse them.
  const owned = typeof data === 'string' ? data : new Uint8Array(data);
  return new ParsedFile(owned, originText(origin), dialectNumber(dialect));
}

/** The address of the robots.txt file that governs a page. */
export function robotsUrl(pageUrl: string | URL): string {
  const text = urlText(pageUrl);
  try {
    const { protocol, host } = new URL(text);
    if (host) return `${protocol}//${host}/robots.txt`;
  } catch {
    // The platform's message names neither the value nor the remedy.
  }
  throw new TypeError(`The URL ${describe(text)} has no host. Pass one like "https://example.com/page".`);
}

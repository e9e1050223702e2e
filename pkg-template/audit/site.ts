// What the checks need from a site, whether it is a folder or is running.
import { unescape } from 'node:querystring';
import type { AUDIT_RULES } from '../base/audit-rules.js';
import type { Html } from './html.js';
import type { AuditFinding } from './types.js';

/** A finding, before the settings give it a severity. `usual` takes the place of its rule's usual one. */
export interface Problem extends Omit<AuditFinding, 'severity' | 'code'> {
  code: keyof typeof AUDIT_RULES | 'blocked-sitemap';
  usual?: AuditFinding['severity'] | undefined;
}

export interface Page {
  /** Its place on disk, or its address. */
  file: string;
  /** The path and query at which it is served. */
  url: string;
  html: Html;
  /** The values of `X-Robots-Tag`. */
  headers: string[];
  isHome: boolean;
  /** A redirect or an error page, which nobody wants in an index. */
  isStub: boolean;
}

export interface Site {
  readonly robotsFile: string;
  /** Empty if there is none. */
  readonly robots: Uint8Array;
  /** The origin that it runs on. A folder has none. */
  readonly runsOn: string | undefined;
  /** Such as `/docs`, or empty. */
  readonly basePath: string;
  /** The canonical links of a few pages. */
  readonly canonicals: string[];
  /** The paths at which a sitemap is worth trying though nothing names it. */
  readonly usualSitemaps: string[];
  /** Learns from the addresses that the sitemaps hold. Returns whether that moved the base path. */
  learn(addresses: string[]): boolean;
  /** The name to show for what is served at a path. */
  nameOf(path: string): string;
  /** What is served at a path and query, if anything is. */
  read(path: string, limit: number): Promise<Uint8Array | undefined>;
  /** `listed` has the sitemaps' paths, as `pathOf` gives them. */
  pages(listed: Set<string>, isBlocked: (url: string) => boolean): AsyncIterable<Page>;
  /** What is wrong with where the files are, and which pages could not be read. Call it last. */
  problems(): Problem[];
}

/** Stands in when the site does not say where it is served. No real URL matches it. */
export const UNKNOWN_ORIGIN = 'https://site.invalid';

export function resolve(href: string, base: string = UNKNOWN_ORIGIN): URL | undefined {
  try {
    return new URL(href, base);
  } catch {
    return undefined;
  }
}

/** The path of an address as a file would be named: with no escapes and no query. */
export function pathOf(address: string): string {
  const path = resolve(address)?.pathname ?? '';
  if (path.includes('%')) return unescape(path);
  // The same string spares a copy for each page.
  return path === address ? address : path;
}

/** At most `size` of some items, from all over the list, and the first among them. */
export function spread<T>(items: T[], size: number): T[] {
  if (items.length <= size) return items;
  return Array.from({ length: size }, (_, i) => items[Math.floor((i * items.length) / size)]!);
}

/** The value that occurs most often, and how often. */
export function commonest(values: string[]): [string, number] | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0];
}

import { hostAndPath } from './address.js';

/** How many of the URLs each site has. Paths, and URLs with no scheme, belong to none. */
export function countOrigins(urls: readonly string[]): Map<string, number> {
  const written = new Map<string, number>();
  for (const url of urls) {
    const [host] = hostAndPath(url);
    written.set(host, (written.get(host) ?? 0) + 1);
  }
  const counts = new Map<string, number>();
  for (const [host, count] of written) {
    if (!URL.canParse(host)) continue;
    const { origin } = new URL(host);
    counts.set(origin, (counts.get(origin) ?? 0) + count);
  }
  return counts;
}

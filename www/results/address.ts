/** For display only: a URL cut where its path starts, and otherwise as written. */
export function hostAndPath(url: string): [host: string, path: string] {
  const host = /^(?:https?:)?\/\/[^/?#]*/i.exec(url)?.[0] ?? '';
  return [host, url.slice(host.length)];
}

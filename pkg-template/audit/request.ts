// The requests to a running site. They stay on its origin.
import { version } from '../../package.json';
import { type Download, download } from '../base/download.js';
import type { Fetch } from '../base/redirects.js';
import { fetchWhole } from '../base/whole-gzip.js';

const TIMEOUT_MS = 30_000;

/** If the redirects lead to another origin, the answer's `url` was not asked. */
export type Get = (path: string, limit: number, wants?: (headers: Headers) => boolean) => Promise<Download>;

export function requestsTo(origin: string, given: Record<string, string> = {}, signal?: AbortSignal): Get {
  const headers = { 'user-agent': `robotlens/${version}`, ...Object.fromEntries(new Headers(given)) };
  const step: Fetch = async (url, init) =>
    new URL(url).origin === origin ? fetchWhole(url, init) : new Response(null, { status: 302 });
  return (path, maxBytes, wants) =>
    download(origin + path, { headers, fetch: step, timeout: TIMEOUT_MS, maxBytes, wants, signal });
}

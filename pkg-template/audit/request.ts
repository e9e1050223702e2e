// The requests to a running site. They stay on its origin.
import { version } from '../../package.json';
import { type Fetch, fetchFollowing } from '../base/redirects.js';
import { fetchWhole } from '../base/whole-gzip.js';
import { collect } from '../project/read.js';

const TIMEOUT_MS = 30_000;

export interface Answer {
  /** Where the redirects ended. If they lead to another origin, that address was not asked. */
  url: URL;
  status: number;
  headers: Headers;
  /** Only of a success, and only if it was wanted. */
  bytes?: Uint8Array;
}

export type Get = (path: string, limit: number, wants?: (headers: Headers) => boolean) => Promise<Answer>;

export function requestsTo(origin: string, given: Record<string, string> = {}, signal?: AbortSignal): Get {
  const headers = { 'user-agent': `robotlens/${version}`, ...Object.fromEntries(new Headers(given)) };
  const step: Fetch = async (url, init) =>
    new URL(url).origin === origin ? fetchWhole(url, init) : new Response(null, { status: 302 });

  return async (path, limit, wants = () => true) => {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = () => controller.abort(new Error(`It did not arrive within ${TIMEOUT_MS / 1000} seconds.`));
    const timer = setTimeout(abort, TIMEOUT_MS);
    signal?.addEventListener('abort', abort);
    try {
      const { response, url } = await fetchFollowing(
        origin + path,
        { headers, signal: controller.signal },
        step,
      );
      const answer = { url: new URL(url), status: response.status, headers: response.headers };
      if (!response.ok || !response.body || !wants(response.headers)) return answer;
      return {
        ...answer,
        bytes: await collect(response.body as unknown as AsyncIterable<Uint8Array>, limit),
      };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      abort();
    }
  };
}

// A request that is bounded in time and size.
import { type Fetch, fetchFollowing } from './redirects.js';
import { sizeText } from './limits.js';
import { chunksOf } from './stream.js';
import { onAbort, unlessAborted } from './waiting.js';
import { fetchWhole } from './whole-gzip.js';

export interface DownloadOptions {
  headers: Record<string, string>;
  fetch: Fetch | undefined;
  /** Milliseconds for the whole exchange. */
  timeout: number;
  maxBytes: number;
  signal?: AbortSignal | undefined;
  /** Whether to read the body of a success. */
  wants?: ((headers: Headers) => boolean) | undefined;
  /** Awaited before each redirect is followed, and may refuse it. Its time does not count towards `timeout`. */
  beforeRedirect?: ((url: string) => Promise<void>) | undefined;
}

export interface Download {
  /** Where the redirects ended. */
  url: URL;
  status: number;
  headers: Headers;
  /** Only of a success, and only if it was wanted. */
  bytes?: Uint8Array;
}

export const tooLarge = (limit: number) => new Error(`It is larger than ${sizeText(limit)}.`);

export async function collect(chunks: AsyncIterable<Uint8Array>, limit: number): Promise<Uint8Array> {
  const kept = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > limit) throw tooLarge(limit);
    kept.push(chunk);
  }
  const bytes = new Uint8Array(size);
  kept.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

export async function download(address: string, options: DownloadOptions): Promise<Download> {
  const {
    headers,
    fetch = fetchWhole,
    timeout,
    maxBytes,
    signal,
    wants = () => true,
    beforeRedirect,
  } = options;
  signal?.throwIfAborted();
  // The timer of `AbortSignal.timeout` would let the process end while a request hangs.
  const controller = new AbortController();
  const late = () => controller.abort(new Error(`It did not arrive within ${timeout / 1000} seconds.`));
  const abort = () => controller.abort(signal?.reason);
  let [left, since, isFirst] = [Math.min(timeout, 2 ** 31 - 1), Date.now(), true];
  let timer = setTimeout(late, left);
  const stopListening = onAbort(signal, abort);

  const get: Fetch = async (url, init) => {
    // A browser's second request, with 'follow', is for the same address.
    if (beforeRedirect && !isFirst && init.redirect === 'manual') {
      controller.signal.throwIfAborted();
      clearTimeout(timer);
      left -= Date.now() - since;
      await beforeRedirect(url);
      controller.signal.throwIfAborted();
      [since, timer] = [Date.now(), setTimeout(late, Math.max(left, 0))];
    }
    isFirst = false;
    return fetch(url, init);
  };

  async function exchange(): Promise<Download> {
    const { response, url } = await fetchFollowing(address, { headers, signal: controller.signal }, get);
    const answer = { url: new URL(url), status: response.status, headers: response.headers };
    if (!response.ok || !response.body || !wants(response.headers)) return answer;
    return { ...answer, bytes: await collect(chunksOf(response.body, controller.signal), maxBytes) };
  }

  try {
    // A custom `fetch` may ignore the signal.
    return await unlessAborted(exchange(), controller.signal);
  } finally {
    clearTimeout(timer);
    stopListening();
    // Closes the connection of a body that was not read to its end.
    abort();
  }
}

// The bytes of a list or sitemap at an address.
import { fetchFollowing } from '../../base/redirects.js';
import { HEADERS, accessAdvice, request } from './credentials.js';
import { collect } from './read.js';

const MAX_DOWNLOAD_BYTES = 128 << 20;
const DOWNLOAD_TIMEOUT_MS = 60_000;

/** `url` is the address after any redirects. */
export async function download(address: string): Promise<{ bytes: Uint8Array; url: string }> {
  // The timer of `AbortSignal.timeout` would let the process end while a request hangs.
  const controller = new AbortController();
  const late = new Error(`It did not arrive within ${DOWNLOAD_TIMEOUT_MS / 1000} seconds.`);
  const timer = setTimeout(() => controller.abort(late), DOWNLOAD_TIMEOUT_MS);
  try {
    const { response, url } = await fetchFollowing(address, { headers: HEADERS, signal: controller.signal }, request);
    if (response.status === 401 || response.status === 403)
      throw new Error(`The server answered ${response.status}. ${accessAdvice(address, url)}`);
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const body = response.body as unknown as AsyncIterable<Uint8Array>;
    return { bytes: await collect(body, MAX_DOWNLOAD_BYTES), url };
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

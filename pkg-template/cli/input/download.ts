// The command's requests, and the bytes of a list or sitemap at an address.
import { version } from '../../../package.json';
import { type Fetch, fetchFollowing } from '../../base/redirects.js';
import { fetchWhole } from '../../base/whole-gzip.js';
import { accessAdvice, credentialsFor } from './credentials.js';
import { collect } from '../../project/read.js';

const MAX_DOWNLOAD_BYTES = 128 << 20;
const DOWNLOAD_TIMEOUT_MS = 60_000;

export const HEADERS = { 'user-agent': `robotlens/${version}` };

/** One step of a chain of redirects. Credentials are added here, so that none can be carried to the next step. */
export const request: Fetch = (url, init) =>
  fetchWhole(url, { ...init, headers: { ...init.headers, ...credentialsFor(url) } });

/** `url` is the address after any redirects. */
export async function download(address: string): Promise<{ bytes: Uint8Array; url: string }> {
  // The timer of `AbortSignal.timeout` would let the process end while a request hangs.
  const controller = new AbortController();
  const late = new Error(`It did not arrive within ${DOWNLOAD_TIMEOUT_MS / 1000} seconds.`);
  const timer = setTimeout(() => controller.abort(late), DOWNLOAD_TIMEOUT_MS);
  try {
    const { response, url } = await fetchFollowing(
      address,
      { headers: HEADERS, signal: controller.signal },
      request,
    );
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

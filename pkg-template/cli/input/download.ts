// The command's requests, and the bytes of a list or sitemap at an address.
import { version } from '../../../package.json';
import { download } from '../../base/download.js';
import type { Fetch } from '../../base/redirects.js';
import { fetchWhole } from '../../base/whole-gzip.js';
import { accessAdvice, credentialsFor } from './credentials.js';

const MAX_LIST_BYTES = 128 << 20;
const LIST_TIMEOUT_MS = 60_000;

export const HEADERS = { 'user-agent': `robotlens/${version}` };

/** One step of a chain of redirects. Credentials are added here, so that none can be carried to the next step. */
export const request: Fetch = (url, init) =>
  fetchWhole(url, { ...init, headers: { ...init.headers, ...credentialsFor(url) } });

/** `url` is the address after any redirects. */
export async function downloadList(address: string): Promise<{ bytes: Uint8Array; url: string }> {
  const options = { headers: HEADERS, fetch: request, timeout: LIST_TIMEOUT_MS, maxBytes: MAX_LIST_BYTES };
  const { status, bytes, url } = await download(address, options);
  if (bytes) return { bytes, url: url.href };
  const advice = status === 401 || status === 403 ? ` ${accessAdvice(address, url.href)}` : '';
  throw new Error(`The server answered ${status}.${advice}`);
}

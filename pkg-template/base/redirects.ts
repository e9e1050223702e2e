// Follows redirects one at a time, since a stranger's site chooses where they lead.
import { isPrivate } from './private-host.js';
import { fetchWhole } from './whole-gzip.js';

export interface Asking {
  /** By their names in lower case. */
  headers: Record<string, string>;
  signal: AbortSignal;
}
export type Fetch = (url: string, init: Asking & { redirect: 'manual' | 'follow' }) => Promise<Response>;

/** As many as `fetch` itself follows. */
const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Any other header may hold a secret, and goes only to the origin that it was meant for. */
const HARMLESS = /^(?:user-agent|from|cache-control|accept.*|if-.*)$/i;

export const harmlessOf = (headers: Record<string, string>) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => HARMLESS.test(name)));

/** Whether an address that one site gives may be followed. */
export const mayLeadTo = (from: URL, to: URL) =>
  /^https?:$/.test(to.protocol) && (!isPrivate(to) || isPrivate(from));

/** `url` is where the redirects ended. */
export async function fetchFollowing(address: string, { headers, signal }: Asking, get: Fetch = fetchWhole) {
  let url = new URL(address);
  for (let count = 0; count <= MAX_REDIRECTS; count++) {
    let response = await get(url.href, { headers, signal, redirect: 'manual' });
    // A browser hides where a redirect leads, and keeps its own watch over the private network.
    if (response.type === 'opaqueredirect')
      response = await get(url.href, { headers, signal, redirect: 'follow' });
    const location = REDIRECTS.includes(response.status) && response.headers?.get('location');
    const next = new URL(location || response.url || url, response.url || url);
    if (!mayLeadTo(url, next))
      throw Error(`it redirects to ${next.protocol}//${next.host}, which is not a public site`);
    if (!location) return { response, url: next.href };
    void response.body?.cancel?.().catch(() => {});
    if (next.origin !== url.origin) headers = harmlessOf(headers);
    url = next;
  }
  throw Error('too many redirects');
}

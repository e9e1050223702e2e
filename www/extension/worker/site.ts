// Every request that the extension makes. It may read the tab's origin, and as a rule no other.
import { fetchRobots, robotsUrl, type FetchedRobots } from 'robotlens';
import type { File } from '../messages.js';

const TIMEOUT = 10_000;

/** Like a crawler, it has no cookies. It also sees a file that was changed a moment ago. */
const get: typeof fetch = (url, init) => fetch(url, { ...init, credentials: 'omit', cache: 'no-store' });

/** Never follows a redirect, and gives `undefined` for no answer. */
const peek = (url: string) =>
  get(url, { method: 'HEAD', redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT) }).catch(
    () => undefined,
  );

async function stateOf(robots: FetchedRobots, pageUrl: string): Promise<File['state']> {
  const { outcome, status } = robots.response;
  if (outcome === 'file') return 'found';
  if (status !== 0) {
    if (outcome === 'unavailable') return 'missing';
    return robots.explain('/').reason === 'unavailable' ? 'busy' : 'failing';
  }
  // The browser reports a redirect to an origin that we may not read just as it does a dead server.
  return (await peek(robotsUrl(pageUrl)))?.type === 'opaqueredirect' ? 'redirected' : 'unanswered';
}

export async function loadRobots(pageUrl: string) {
  const robots = await fetchRobots(pageUrl, { fetch: get, timeout: TIMEOUT });
  const { url, status, truncated } = robots.response;
  const file: File = { state: await stateOf(robots, pageUrl), url, status, truncated };
  return { robots, file, hasVerdicts: status !== 0 };
}

/** Asks for the page again: seeing the headers that the tab got would take access to all browsing. */
export async function loadHeaders(pageUrl: string): Promise<{ headers: string[]; error: string | null }> {
  const answer = await peek(pageUrl);
  const value = answer?.headers.get('X-Robots-Tag');
  const headers = value ? [value] : [];
  if (!answer) return { headers, error: 'the page did not answer' };
  if (answer.type === 'opaqueredirect') return { headers, error: 'without cookies, the page redirects' };
  return { headers, error: answer.ok || value ? null : `the page answered with status ${answer.status}` };
}

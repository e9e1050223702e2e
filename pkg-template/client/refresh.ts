// Asks a site for its file, and adds the answer to what was known.
import { type RobotsResponse, fetchRobots } from 'robotlens';
import type { SiteRecord } from './record.js';
import type { Settings } from './settings.js';
import { CACHING_HEADERS, lifetimeOf, retryDelay } from './timetable.js';

function validatorsOf({ etag, 'last-modified': modified }: Record<string, string>): Record<string, string> {
  return { ...(etag && { 'if-none-match': etag }), ...(modified && { 'if-modified-since': modified }) };
}

/** Without the headers that need not be kept or shared, such as cookies. */
function trimmed(response: RobotsResponse): RobotsResponse {
  const { body, truncated } = response;
  const headers = Object.entries(response.headers).filter(([name]) => CACHING_HEADERS.includes(name));
  // Half a line would be another rule than the site wrote.
  const whole =
    truncated && body ? body.subarray(0, Math.max(body.lastIndexOf(10), body.lastIndexOf(13)) + 1) : body;
  return { ...response, headers: Object.fromEntries(headers), body: whole };
}

export async function refresh(
  address: string,
  known: SiteRecord | undefined,
  settings: Settings,
  signal: AbortSignal,
): Promise<SiteRecord> {
  const { fetch, timeout, maxBytes, minAge, mayAddHeaders } = settings;
  const copy = known?.good?.outcome === 'file' ? known.good : undefined;
  const headers = { ...settings.headers, ...(copy && mayAddHeaders && validatorsOf(copy.headers)) };
  const latest = trimmed(
    (await fetchRobots(address, { headers, fetch, timeout, maxBytes, signal })).response,
  );
  const now = Date.now();
  const kept = (good: RobotsResponse): SiteRecord => {
    return { asked: now, expires: now + Math.max(lifetimeOf(good.headers, now), minAge), good, outage: null };
  };

  if (latest.outcome === 'file' || latest.outcome === 'unavailable') return kept(latest);
  if (latest.outcome === 'not-modified' && copy) {
    const { age: _, ...lasting } = copy.headers;
    return kept({ ...copy, headers: { ...lasting, ...latest.headers } });
  }
  const { since = now, failures = 0 } = known?.outage ?? {};
  const expires = now + retryDelay(failures + 1, latest.headers, now);
  return {
    asked: now,
    expires,
    good: known?.good ?? null,
    outage: { since, failures: failures + 1, latest },
  };
}

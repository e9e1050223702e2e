// The rules that follow from what is known of an origin.
import { type Robots, fetchRobots, parse } from 'robotlens';
import { download } from '../base/download.js';
import type { SiteRecord } from './record.js';
import type { Settings } from './settings.js';
import { type Stance, stanceOf } from './timetable.js';
import type { SiteRobots } from './types.js';

/** The engine's stand-ins for a file. Every dialect is closed by no answer, though not by every 429 or 5xx. */
const STAND_INS = {
  closed: () => Promise.reject(new Error('no answer')),
  open: async () => new Response(null, { status: 404 }),
};

async function homePageAnswers(address: string, settings: Settings, signal: AbortSignal): Promise<boolean> {
  const home = download(new URL('/', address).href, { ...settings, signal, wants: () => false });
  return home.then(
    ({ status }) => status < 300,
    () => (signal.throwIfAborted(), false),
  );
}

export async function rulesOf(
  address: string,
  { good, outage, expires }: SiteRecord,
  settings: Settings,
  signal: AbortSignal,
): Promise<SiteRobots> {
  const { dialect, outages } = settings;
  const body = good?.body;
  let stance: Stance = outage ? stanceOf(outages, Date.now() - outage.since, !!body) : body ? 'copy' : 'open';
  if (stance === 'open-if-site-answers')
    stance = (await homePageAnswers(address, settings, signal)) ? 'open' : 'closed';
  const robots: Robots =
    stance === 'copy'
      ? parse(body!, { origin: address, dialect })
      : await fetchRobots(address, { fetch: STAND_INS[stance], dialect });
  return Object.assign(robots, {
    response: outage?.latest ?? good!,
    isStale: !!outage && stance === 'copy',
    expires,
    delay: robots.crawlDelay(settings.agent) ?? 0,
  });
}

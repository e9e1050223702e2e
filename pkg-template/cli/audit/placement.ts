// Whether the robots.txt is where crawlers look, under the name that they ask for.
import { join } from 'node:path';
import type { Finding } from '../output/findings.js';
import type { Site } from './site.js';

export const ROBOTS_PATH = '/robots.txt';

/** Another case, a lost "s", a second extension, or a folder that a generator made of it. */
const MISNAMED = /^\/(robots?(\.txt|\.text)+(\.\w+)?|robots|robots(\.txt)?\/index\.html?)$/i;

export function placementFindings(site: Site, folder: string): Finding[] {
  const isServed = site.has(ROBOTS_PATH);
  const severity = isServed ? 'warning' : 'error';
  const findings: Finding[] = [];
  for (const [path, file] of site) {
    if (path === ROBOTS_PATH) continue;
    // `/robots/` may well be a page about robots.
    if (MISNAMED.test(path) && !(isServed && path.startsWith('/robots/'))) {
      const message = `Crawlers ask only for ${ROBOTS_PATH}, in lower case, and never read this file.`;
      findings.push({ file, severity, code: 'robots-misnamed', message });
    } else if (/\/robots\.txt$/i.test(path)) {
      const message = 'Crawlers read only the robots.txt in the root of a site, and never this one.';
      findings.push({ file, severity, code: 'robots-not-in-root', message });
    }
  }
  if (isServed || findings.length > 0) return findings;
  const message = 'The site has no robots.txt, so every crawler may fetch everything.';
  return [{ file: join(folder, ROBOTS_PATH), severity, code: 'robots-missing', message }];
}

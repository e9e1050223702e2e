// Whether the robots.txt is where crawlers look, under the name that they ask for.
import { join } from 'node:path';
import type { Files } from './files.js';
import type { Problem } from './site.js';

export const ROBOTS_PATH = '/robots.txt';

/** Another case, a lost "s", a second extension, or a folder that a generator made of it. */
const MISNAMED = /^\/(robots?(\.txt|\.text)+(\.\w+)?|robots|robots(\.txt)?\/index\.html?)$/i;

export const missing = (file: string): Problem => ({
  file,
  code: 'robots-missing',
  message:
    'The site has no robots.txt, so every crawler may fetch everything. Add one, or turn this rule off.',
});

export const underBasePath = (file: string, base: string): Problem => ({
  file,
  code: 'robots-under-base-path',
  message: `The site is served under ${base}/, and no crawler reads ${base}${ROBOTS_PATH}. Put its rules in the robots.txt at the root of the host, with ${base} before each path. The pages were judged as if this file stood there.`,
});

/** Files that are meant as the robots.txt, and that no crawler asks for. */
export function strayFiles(folder: string, files: Files): Problem[] {
  const isServed = files.has(ROBOTS_PATH);
  const usual = isServed ? 'warning' : 'error';
  const problems: Problem[] = [];
  for (const path of files) {
    if (path === ROBOTS_PATH) continue;
    // `/robots/` may well be a page about robots.
    if (MISNAMED.test(path) && !(isServed && path.startsWith('/robots/'))) {
      const message = `Crawlers ask only for ${ROBOTS_PATH}, in lower case, and never read this file.`;
      problems.push({ file: join(folder, path), usual, code: 'robots-misnamed', message });
    } else if (/\/robots\.txt$/i.test(path)) {
      const message = 'Crawlers read only the robots.txt in the root of a site, and never this one.';
      problems.push({ file: join(folder, path), usual, code: 'robots-not-in-root', message });
    }
  }
  return problems;
}

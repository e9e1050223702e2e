import { askMajorCrawlers, hidesNoindex, lint, overview } from 'robotlens/tools';
import type { AccessNeeded, Report } from '../messages.js';
import { missingAccess } from './access.js';
import { directiveRows } from './directives.js';
import { loadHeaders, loadRobots } from './site.js';
import { readTab } from './tab.js';

const MAX_PROBLEMS = 100;
const RANK = { error: 0, warning: 1, info: 2 };

export async function report(tabId: number): Promise<Report | AccessNeeded> {
  const { url, meta, marked } = await readTab(tabId);
  const access = await missingAccess(url);
  if (access) return { url, access };
  const [{ robots, file, hasVerdicts }, { headers, error }] = await Promise.all([
    loadRobots(url),
    loadHeaders(url),
  ]);
  const major = askMajorCrawlers((agent) => robots.explain(url, agent));
  const agents = major.map(({ crawler }) => crawler.name);
  const verdicts = hasVerdicts ? major.map(({ crawler, answer }) => ({ crawler, verdict: answer })) : [];
  const { body } = robots.response;
  const problems = body ? lint(body, { origin: url }) : [];
  // A missing file allows what an empty one does. A failing one has no rules to sum up.
  const isKnown = file.state === 'missing' || (file.state === 'found' && !file.truncated);
  return {
    url,
    file,
    marked,
    verdicts,
    purposes: isKnown ? overview(body ?? '').purposes : [],
    blindToNoindex: verdicts
      .filter(
        ({ crawler, verdict }) => crawler.purpose === 'search' && hidesNoindex({ meta, headers }, verdict),
      )
      .map(({ crawler }) => crawler.name),
    directives: [...directiveRows('meta', { meta }, agents), ...directiveRows('header', { headers }, agents)],
    headersError: error,
    problems: problems.toSorted((a, b) => RANK[a.severity] - RANK[b.severity]).slice(0, MAX_PROBLEMS),
    problemCount: problems.length,
  };
}

import { crawlers, lint } from 'robotlens/tools';
import type { Report } from '../messages.js';
import { directiveRows } from './directives.js';
import { loadHeaders, loadRobots } from './site.js';
import { readTab } from './tab.js';

const MAX_PROBLEMS = 100;
const RANK = { error: 0, warning: 1, info: 2 };

export async function report(tabId: number): Promise<Report> {
  const { url, meta, marked } = await readTab(tabId);
  const [{ robots, file, hasVerdicts }, { headers, error }] = await Promise.all([
    loadRobots(url),
    loadHeaders(url),
  ]);
  const major = crawlers.filter((crawler) => crawler.major);
  const agents = major.map(({ name }) => name);
  const { body } = robots.response;
  const problems = body ? lint(body, { origin: url }) : [];
  return {
    url,
    file,
    marked,
    verdicts: hasVerdicts
      ? major.map((crawler) => ({ crawler, verdict: robots.explain(url, crawler.name) }))
      : [],
    directives: [...directiveRows('meta', { meta }, agents), ...directiveRows('header', { headers }, agents)],
    headersError: error,
    problems: problems.toSorted((a, b) => RANK[a.severity] - RANK[b.severity]).slice(0, MAX_PROBLEMS),
    problemCount: problems.length,
  };
}

// The requests behind an editor's own views: which URLs each rule decides, and the verdict on one.
import type { Verdict } from 'robotlens';
import { caveatOf, crawlers } from 'robotlens/tools';
import { readUrlLine } from 'robotlens/urls';
import { SETTINGS_FILE } from '../../base/settings-file.js';
import type { OpenFile } from './open-file.js';
import { hasVerdict } from './project.js';
import type { Report, TestResult, UrlsParams } from './types.js';

export const TEMPLATE_NOTE =
  'This is a template whose tags may change its rules, so only the built file gives verdicts. Open that, or audit the built site.';
const NO_URLS = `No URLs were found. Build the site with a sitemap, or name a list under "urls" in ${SETTINGS_FILE}.`;

/** Why "blocked" may not keep a crawler out. */
function caveatFor(agent: string): string | null {
  const known = crawlers.find(({ name }) => name.toLowerCase() === agent.toLowerCase());
  return known ? caveatOf(known) : null;
}

export function report({ judge, mirror, project, lines }: OpenFile): Report {
  const { agent } = mirror.session;
  const about = {
    crawler: agent,
    caveat: caveatFor(agent),
    sources: project.sources.map(({ href }) => href),
  };
  if (!judge)
    return { ...about, unchecked: project.urls.length, note: mirror.refusal ?? TEMPLATE_NOTE, rules: [] };
  const rules = judge
    .decided()
    .filter(({ decides }) => decides > 0)
    .map(({ allow, line, from, to, decides }) => ({
      allowed: allow,
      line,
      text: lines.text.slice(from, to),
      count: decides,
    }));
  const { status, line: deciding } = judge.verdicts();
  let unchecked = 0;
  const undecided = { allowed: true, line: 0, text: 'No rule applies', count: 0 };
  status.forEach((one, i) => {
    if (!hasVerdict(one)) unchecked++;
    else if (deciding[i] === 0) undecided.count++;
  });
  const notes = [...project.problems];
  if (status.length === 0 && notes.length === 0) notes.push(NO_URLS);
  return {
    ...about,
    unchecked,
    note: notes.join(' ') || null,
    rules: undecided.count > 0 ? [...rules, undecided] : rules,
  };
}

export function urlsDecidedBy({ judge }: OpenFile, { line, skip, limit }: UrlsParams): string[] {
  if (!judge) return [];
  const { status, line: deciding } = judge.verdicts();
  return judge.urls
    .filter((_, i) => deciding[i] === line && hasVerdict(status[i]!))
    .slice(skip, skip + limit);
}

function groundsOf({ reason, rule, ruleText }: Verdict): string {
  if (rule) return `by line ${rule.line} (${ruleText})`;
  if (reason === 'robots-txt') return 'since robots.txt itself may always be fetched';
  return `since no ${reason === 'no-group' ? 'group' : 'rule'} applies`;
}

export function testUrl({ judge, mirror }: OpenFile, text: string): TestResult {
  if (!judge) throw new Error(mirror.refusal ?? TEMPLATE_NOTE);
  const typed = readUrlLine(text);
  if (typed.kind !== 'url') throw new Error('Type a URL, or a path that starts with "/".');
  const verdict = judge.explain(typed.text);
  const { allowed, rule, agent, url, notes } = verdict;
  const caveat = allowed ? null : caveatFor(agent);
  const who = agent === '*' ? 'crawlers without a group' : caveat ? `${agent} (${caveat})` : agent;
  const why = groundsOf(verdict);
  return {
    allowed,
    line: rule?.line ?? 0,
    message: [`${url} is ${allowed ? 'allowed' : 'blocked'} for ${who}, ${why}.`, ...notes].join(' '),
  };
}

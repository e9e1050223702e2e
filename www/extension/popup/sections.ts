import type { Verdict } from 'robotlens';
import { severityNames } from 'robotlens/tools';
import { element } from '../../dom.js';
import { describeCrawler, number } from '../../words.js';
import type { Report } from '../messages.js';

const REASONS: Record<Exclude<Verdict['reason'], 'rule'>, string> = {
  'no-match': 'No rule matches',
  'no-group': 'No group for it',
  'robots-txt': 'Always readable',
  unreadable: 'Unreadable file',
  unavailable: 'No file to obey',
  unreachable: 'File unreachable',
};

const aside = (text: string) => element('span', 'aside', text);
const section = (id: string, title: (Node | string)[], ...children: Node[]) =>
  Object.assign(element('section', '', element('h2', '', ...title), ...children), { id });

function grounds({ rule, ruleText, reason, notes }: Verdict): (Node | string)[] {
  if (!rule) return [aside(REASONS[reason as keyof typeof REASONS])];
  return [
    aside(`Line ${rule.line}`),
    ' ',
    element('code', '', ruleText!),
    ...notes.map((note) => aside(` ${note}`)),
  ];
}

function verdictTable(id: string, title: string, verdicts: Report['verdicts']): HTMLElement {
  const rows = verdicts.map(({ crawler, verdict }) => {
    const name = element('th', '', crawler.name);
    Object.assign(name, { scope: 'row', title: describeCrawler(crawler) });
    const word = verdict.allowed ? 'Allowed' : 'Blocked';
    const badge = element('span', `badge ${word.toLowerCase()}`, word);
    return element('tr', '', name, element('td', '', badge), element('td', '', ...grounds(verdict)));
  });
  return section(id, [title], element('table', '', element('tbody', '', ...rows)));
}

function purposeList({ purposes }: Report): HTMLElement {
  const list = (some: Report['purposes']) =>
    element('ul', '', ...some.map(({ sentence }) => element('li', '', sentence)));
  const leading = purposes.filter(({ purpose }) => purpose === 'search' || purpose.startsWith('ai-'));
  const rest = purposes.filter((row) => !leading.includes(row));
  const more = element('details', '', element('summary', 'aside', 'Other purposes'), list(rest));
  return section('purposes', ['The whole site'], list(leading), more);
}

function directiveList({ directives, headersError }: Report): HTMLElement {
  const items = directives.map(({ source, agents, words }) => {
    const isAlone = directives.filter((other) => other.source === source).length === 1;
    const whom = agents[0] !== '*' ? agents.join(', ') : isAlone ? 'all crawlers' : 'other crawlers';
    const label = `${source === 'meta' ? 'Meta tag' : 'X-Robots-Tag'}, for ${whom}:`;
    return element('li', '', aside(label), ' ', element('code', '', words.join(', ') || 'nothing'));
  });
  const note = (text: string) => items.push(element('li', 'aside', text));
  if (items.length === 0) note(`No meta tag${headersError ? '' : ' or header'} restricts these crawlers.`);
  if (headersError) note(`The headers are unknown: ${headersError}.`);
  return section('directives', ['Page directives'], element('ul', '', ...items));
}

function problemList({ problems, problemCount, file }: Report): HTMLElement {
  const items = problems.map(({ severity, line, message }) =>
    element(
      'li',
      '',
      element('span', `badge ${severity}`, severityNames[severity]),
      ' ',
      aside(`Line ${line}`),
      ' ',
      message,
    ),
  );
  const more = problemCount - problems.length;
  if (more > 0) items.push(element('li', 'aside', `And ${number(more)} more.`));
  if (problemCount === 0) items.push(element('li', 'aside', 'None found.'));
  const link = Object.assign(element('a', '', 'robots.txt'), { href: file.url, target: '_blank' });
  const title = ['Problems in ', link, ` (${number(problemCount)})`];
  return section('problems', title, element('ul', '', ...items));
}

export function sections(report: Report): HTMLElement[] {
  const search = report.verdicts.filter(({ crawler }) => crawler.purpose === 'search');
  const ai = report.verdicts.filter((row) => !search.includes(row));
  return [
    search.length > 0 && verdictTable('search', 'Search crawlers', search),
    ai.length > 0 && verdictTable('ai', 'AI crawlers', ai),
    report.purposes.length > 0 && purposeList(report),
    directiveList(report),
    report.file.state === 'found' && problemList(report),
  ].filter((part) => part !== false);
}

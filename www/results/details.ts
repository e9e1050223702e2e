// Why the chosen URL has its verdict, and what the major crawlers make of it.
import {
  type Crawler,
  type Rule,
  type Session,
  Status,
  type Verdict,
  askMajorCrawlers,
  identify,
  statusNames,
} from 'robotlens/tools';
import { button, element } from '../dom.js';
import { PURPOSES, STATUS_LABELS, describeCrawler, isBrowser, number } from '../words.js';

/** Where an explanation leads. */
interface Links {
  goTo(line: number): void;
  showCrawlers(purpose?: Crawler['purpose']): void;
}

const MAX_LOSERS = 20;
const statusOf = ({ allowed }: Verdict) => (allowed ? Status.Allowed : Status.Blocked);
export const badge = (status: number, text = STATUS_LABELS[status]!) =>
  element('span', `badge ${statusNames[status]}`, text);
const heading = (status: number, ...url: (Node | string)[]) =>
  element('h3', '', badge(status), element('code', '', ...url));

function markedUrl({ url, matched }: Verdict): (Node | string)[] {
  const parts = matched.flatMap(([from, to], i) => [
    url.slice(matched[i - 1]?.[1] ?? 0, from),
    element('mark', '', url.slice(from, to)),
  ]);
  return [...parts, url.slice(matched.at(-1)?.[1] ?? 0)];
}

/** How a crawler stands to the rules that are addressed to it. */
function stanceOf(agent: string, rules: string): string {
  switch (identify(agent)?.obeys) {
    case 'no':
      return `${agent} ignores robots.txt. The file asks it to follow ${rules}`;
    case 'sometimes':
      return `${agent} may ignore robots.txt. The file asks it to follow ${rules}`;
    case 'control':
      return `${agent} fetches nothing: it is a name for stating a preference. It is given ${rules}`;
    case 'yes':
      return `${agent} follows ${rules}`;
    default:
      return `The file asks ${agent === '*' ? 'a crawler that no group names' : agent} to follow ${rules}`;
  }
}

/** `asked` is the name or header that was given. */
function reasonOf({ reason, agent, group }: Verdict, asked: string): string {
  if (isBrowser(asked, agent))
    return 'That is a browser’s header, and browsers do not read robots.txt. This is the verdict for a crawler that no group names.';
  if (reason === 'robots-txt') return 'A crawler may always fetch robots.txt itself.';
  if (reason === 'no-group') return `No group applies to ${agent}, so nothing is blocked.`;
  if (reason === 'unreadable') return `${agent} cannot read this file.`;
  const follows = stanceOf(agent, `the rules for ${group === '*' ? 'all crawlers (*)' : `“${group}”`}`);
  return reason === 'rule' ? `${follows}.` : `${follows}, and none of them matches.`;
}

function ruleList({ rule, overridden }: Verdict, text: string, goTo: (line: number) => void): HTMLElement[] {
  if (!rule) return [];
  const item = (shown: Rule, outcome: string, tag: 'code' | 's') =>
    element(
      'li',
      '',
      button('link', () => goTo(shown.line), `Line ${shown.line}`),
      element(tag, '', text.slice(shown.from, shown.to)),
      element('span', '', outcome),
    );
  const losers = overridden.slice(0, MAX_LOSERS).map((loser) => item(loser, 'also matches, but loses', 's'));
  if (overridden.length > MAX_LOSERS)
    losers.push(element('li', '', `and ${number(overridden.length - MAX_LOSERS)} more`));
  return [element('ul', 'rules', item(rule, 'decides', 'code'), ...losers)];
}

function crawlerItem(crawler: Crawler, verdict: Verdict): HTMLElement {
  const [status, line] = [statusOf(verdict), verdict.rule ? ` by line ${verdict.rule.line}` : ''];
  const item = element(
    'li',
    '',
    badge(status, crawler.name),
    element('span', 'unseen', ` ${statusNames[status]}`),
  );
  item.title = `${STATUS_LABELS[status]}${line}. ${describeCrawler(crawler)}`;
  return item;
}

/** A row of badges for each purpose, AI first as in the Crawlers view, to which each row leads. */
function crawlerLists(session: Session, url: string, showCrawlers: Links['showCrawlers']): HTMLElement {
  const answers = askMajorCrawlers((agent) => session.explain(url, agent));
  const purposes = [...new Set(answers.map(({ crawler }) => crawler.purpose))];
  const rows = purposes
    .toSorted((a, b) => +b.startsWith('ai-') - +a.startsWith('ai-'))
    .flatMap((purpose) => {
      const own = answers.filter(({ crawler }) => crawler.purpose === purpose);
      const list = element(
        'ul',
        'crawlers',
        ...own.map(({ crawler, answer }) => crawlerItem(crawler, answer)),
      );
      list.ariaLabel = `Major ${PURPOSES[purpose]} crawlers`;
      const link = button('link', () => showCrawlers(purpose), PURPOSES[purpose]);
      link.title = `Show the ${PURPOSES[purpose]} crawlers`;
      return [link, list];
    });
  return element('div', 'by-purpose', ...rows);
}

export const explanation = (session: Session, verdict: Verdict, { goTo, showCrawlers }: Links) => [
  heading(statusOf(verdict), ...markedUrl(verdict)),
  element('p', '', reasonOf(verdict, session.agent)),
  ...ruleList(verdict, session.text, goTo),
  ...(verdict.notes.length > 0 ? [element('p', '', verdict.notes.join(' '))] : []),
  crawlerLists(session, verdict.url, showCrawlers),
];

export const untested = (url: string, status: number) => [
  heading(status, url),
  element(
    'p',
    '',
    status === Status.Invalid
      ? 'This is not a URL. Write a whole address, such as https://example.com/page, or a path that starts with a slash, of at most 64 KiB.'
      : 'A robots.txt speaks only for its own scheme, host and port. Clear “Site” to test this URL all the same.',
  ),
];

export const invitation = ({ showCrawlers }: Links) => [
  element(
    'p',
    'empty',
    'Choose a URL to see which line decides it, and why.',
    button('link', () => showCrawlers(), 'See which crawlers may read the site'),
  ),
];

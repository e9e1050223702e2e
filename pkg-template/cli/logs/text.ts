// The report on logs, for a person.
import type { CrawlerRequests, LogReport, Requests, RuleRequests } from 'robotlens/logs';
import { some } from '../../base/some.js';
import { paint } from '../output/streams.js';
import { count, number, printable, ruleAt, shellWord } from '../output/text.js';

const MAX_RULES = 5;
/** Without `--all`, so that the offenders stay in sight. */
const MAX_OBEDIENT = 15;
const MAX_NAME = 60;

const HABITS: Record<string, string> = {
  no: 'It is known to ignore robots.txt.',
  sometimes: 'It is known to ignore robots.txt at times.',
};

const nameOf = ({ name }: CrawlerRequests) =>
  printable(name.length > MAX_NAME ? `${name.slice(0, MAX_NAME)}…` : name);
const moment = (time: string) => time.slice(0, 16).replace('T', ' ');

function visitOf({ first, last, fetchedRobots }: Requests): string {
  const times = first && last ? `${[...new Set([first, last].map(moment))].join(' to ')} UTC, ` : '';
  return `${times}${fetchedRobots ? 'fetched' : 'never fetched'} /robots.txt`;
}

export function ruleLines(rules: RuleRequests[]): string {
  const shown = rules.slice(0, MAX_RULES).map(({ line, rule, requests, examples }) => {
    const paths = examples.map((path) => `      ${paint('dim', printable(path))}\n`).join('');
    return `    ${number(requests)} by ${printable(ruleAt(line, rule))}\n${paths}`;
  });
  const more = rules.length - MAX_RULES;
  return shown.join('') + (more > 0 ? `    and ${count(more, 'more line')}, which --format json has\n` : '');
}

const share = ({ blocked, requests }: Requests) =>
  `${number(blocked)} of ${count(requests, 'request')} blocked`;

function offenceOf(crawler: CrawlerRequests): string {
  const habit = HABITS[crawler.obeys ?? ''];
  const heading = `${paint('red', nameOf(crawler))}: ${share(crawler)}`;
  return `${heading}\n  ${visitOf(crawler)}${habit ? `. ${habit}` : ''}\n${ruleLines(crawler.rules)}`;
}

function imposture(crawler: CrawlerRequests): string[] {
  const { impostors } = crawler;
  if (!impostors?.requests) return [];
  const from = `  from ${impostors.addresses.join(', ')}${impostors.addresses.length === 10 ? ' and perhaps more' : ''}`;
  return [
    `${paint('yellow', `Impostors of ${nameOf(crawler)}`)}: ${share(impostors)}\n  ${visitOf(impostors)}\n${from}\n${ruleLines(impostors.rules)}`,
  ];
}

function obedience(crawlers: CrawlerRequests[], showsAll: boolean): string[] {
  if (crawlers.length === 0) return [];
  const shown = showsAll ? crawlers : crawlers.slice(0, MAX_OBEDIENT);
  const width = Math.max(...shown.map((crawler) => Math.min(nameOf(crawler).length, 30)));
  const digits = number(shown[0]!.requests).length;
  const rows = shown.map(
    (crawler) =>
      `  ${nameOf(crawler).padEnd(width)}  ${number(crawler.requests).padStart(digits)}  ${paint('dim', visitOf(crawler))}\n`,
  );
  const more =
    crawlers.length > shown.length
      ? `  and ${number(crawlers.length - shown.length)} more, which --all lists\n`
      : '';
  return [`${paint('green', 'Nothing blocked')}, with the number of requests:\n${rows.join('')}${more}`];
}

const withRemedy = ({ crawlers }: LogReport, wanted: CrawlerRequests['remedy']) =>
  crawlers.filter(({ remedy }) => remedy === wanted).map(({ name }) => name);

/** The command that has a server refuse the offenders, if there are any that it should. */
export function refusingCommand(report: LogReport): string | null {
  const names = withRemedy(report, 'refuse');
  return names.length > 0 ? `robotlens server-rules nginx ${names.map(shellWord).join(' ')}` : null;
}

export function caveatsOf(since: string | undefined): string[] {
  return [
    `This judges past requests by the file as it is now, and a crawler may keep an old copy for a day. ${since ? `Only requests since ${since} count.` : 'If the file has changed, give that date as --since.'}`,
    "A User-Agent header can be forged. --ranges NAME=FILE sets impostors apart by an operator's published addresses.",
  ];
}

function adviceOf(report: LogReport): string {
  const [verify, leave, command] = [
    withRemedy(report, 'verify'),
    withRemedy(report, 'leave'),
    refusingCommand(report),
  ];
  const lines = [
    verify.length > 0 &&
      `Not to be refused by name, since that would take the site out of their search: ${some(verify)}.`,
    leave.length > 0 &&
      `Not to be refused by name, since these may be people's apps or tools: ${some(leave)}.`,
    command &&
      `To have the server refuse the ${verify.length + leave.length > 0 ? 'other ' : ''}offenders, run this, with apache or caddy in place of nginx if need be:`,
    command && `  ${command}`,
  ];
  return lines.map((line) => (line ? `${printable(line)}\n` : '')).join('');
}

export function logsText(report: LogReport, since: string | undefined, showsAll: boolean): string {
  const { crawlers, browsers, skipped, earlier, logs } = report;
  const offenders = crawlers.filter(({ blocked }) => blocked > 0);
  const all = crawlers.flatMap((crawler) => [crawler, crawler.impostors ?? []].flat());
  const total = (field: 'requests' | 'blocked') => all.reduce((sum, one) => sum + one[field], 0);
  const other = logs.reduce((sum, log) => sum + log.other, 0);
  const summary = [
    `The file blocks ${number(total('blocked'))} of ${count(total('requests'), 'request')} from ${count(crawlers.length, 'crawler')}.`,
    `Not judged: ${count(browsers, 'request')} from browsers or with no header${earlier > 0 ? `, ${number(earlier)} before --since` : ''}${other > 0 ? `, ${count(other, 'line')} with no request for a path` : ''}${skipped > 0 ? `, ${count(skipped, 'skipped line')}` : ''}.`,
  ];
  const parts = [
    ...offenders.map(offenceOf),
    ...crawlers.flatMap(imposture),
    ...obedience(
      crawlers.filter(({ blocked, requests }) => blocked === 0 && requests > 0),
      showsAll,
    ),
    `${[...summary, ...caveatsOf(since)].join('\n')}\n`,
    adviceOf(report),
  ];
  return parts.filter(Boolean).join('\n');
}

// The report on logs, for a person.
import type { CrawlerRequests, LogReport, Requests, RuleRequests } from 'robotlens/logs';
import { some } from '../../base/some.js';
import { ruleLines } from '../output/rule-lines.js';
import { paint } from '../output/streams.js';
import { count, number, printable, ruleAt } from '../output/text.js';
import type { Remedies } from './remedies.js';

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

const requestsBy = ({ requests, line, rule }: RuleRequests) => `${number(requests)} by ${ruleAt(line, rule)}`;

const share = ({ blocked, requests }: Requests) =>
  `${number(blocked)} of ${count(requests, 'request')} blocked`;

function offenceOf(crawler: CrawlerRequests): string {
  const habit = HABITS[crawler.obeys ?? ''];
  const heading = `${paint('red', nameOf(crawler))}: ${share(crawler)}`;
  return `${heading}\n  ${visitOf(crawler)}${habit ? `. ${habit}` : ''}\n${ruleLines(crawler.rules, requestsBy)}`;
}

function imposture(crawler: CrawlerRequests): string[] {
  const { impostors } = crawler;
  if (!impostors?.requests) return [];
  const from = `  from ${impostors.addresses.join(', ')}${impostors.addresses.length === 10 ? ' and perhaps more' : ''}`;
  return [
    `${paint('yellow', `Impostors of ${nameOf(crawler)}`)}: ${share(impostors)}\n  ${visitOf(impostors)}\n${from}\n${ruleLines(impostors.rules, requestsBy)}`,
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

export function caveatsOf(since: string | undefined): string[] {
  return [
    `This judges past requests by the file as it is now, and a crawler may keep an old copy for a day. ${since ? `Only requests since ${since} count.` : 'If the file has changed, give that date as --since.'}`,
    "A User-Agent header can be forged. --ranges NAME=FILE sets impostors apart by an operator's published addresses.",
  ];
}

function adviceOf({ verify, leave, lookalikes, command }: Remedies): string {
  const lines = [
    verify.length > 0 &&
      `Not to be refused by name, since that would take the site out of their search: ${some(verify)}.`,
    leave.length > 0 &&
      `Not to be refused by name, since these may be people's apps or tools: ${some(leave)}.`,
    lookalikes.length > 0 &&
      `Not to be refused by name, since these resemble a known crawler or its operator: ${some(lookalikes)}.`,
    command &&
      `To have the server refuse the ${verify.length + leave.length + lookalikes.length > 0 ? 'other ' : ''}offenders, run this, with apache or caddy in place of nginx if need be:`,
    command && `  ${command}`,
  ];
  return lines.map((line) => (line ? `${printable(line)}\n` : '')).join('');
}

export function logsText(
  report: LogReport,
  remedies: Remedies,
  since: string | undefined,
  showsAll: boolean,
): string {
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
    adviceOf(remedies),
  ];
  return parts.filter(Boolean).join('\n');
}

// The readable answer for one file.
import { type CrawlerOverview, caveatOf, crawlers, textOf } from 'robotlens/tools';
import { paint } from '../output/streams.js';
import { count, number, printable, ruleAt } from '../output/text.js';
import type { Survey } from './survey.js';

/** In the order in which they are shown. */
const COLORS = { blocked: 'red', partial: 'yellow', unknown: 'cyan', open: 'green' } as const;
const ORDER = Object.keys(COLORS);
const MAX_NAME_WIDTH = 30;

const KNOWN = new Map(crawlers.map((crawler) => [crawler.name, crawler]));

/** Leaves out the minor crawlers that have no group of their own and fare as `*` does. */
function notable(all: CrawlerOverview[]): CrawlerOverview[] {
  const general = all.at(-1)!;
  return all.filter(
    ({ name, group, access }) =>
      KNOWN.get(name)?.major !== false || group !== general.group || access !== general.access,
  );
}

function rowsOf(shown: CrawlerOverview[], { bytes, checkedUrls }: Survey): string {
  const source = textOf(bytes!).split(/\r\n?|\n/);
  const width = shown.reduce((most, { name }) => Math.max(most, Math.min(name.length, MAX_NAME_WIDTH)), 0);
  const rule = (line: number) => ruleAt(line, source[line - 1]!.split('#')[0]!.trim());
  const row = ({ name, purpose, access, lines, blockedUrls }: CrawlerOverview) => {
    const known = KNOWN.get(name);
    const grounds = [
      // After `Disallow: /`, the second line shows why access is only partial.
      ...lines.slice(0, access === 'partial' ? 2 : 1).map(rule),
      checkedUrls > 0 ? `loses ${number(blockedUrls)} of ${count(checkedUrls, 'URL')}` : '',
      known && access !== 'open' ? caveatOf(known) : '',
    ].filter(Boolean);
    const after = grounds.length > 0 ? paint('dim', `(${printable(grounds.join('; '))})`) : '';
    const cells = [
      paint(COLORS[access], access.padEnd(7)),
      printable(name).padEnd(width),
      (purpose ?? '').padEnd(12),
      after,
    ];
    return `${cells.join('  ').trimEnd()}\n`;
  };
  return shown
    .toSorted((a, b) => ORDER.indexOf(a.access) - ORDER.indexOf(b.access))
    .map(row)
    .join('');
}

export function answerOf(survey: Survey, isNarrowed: boolean): string {
  const { crawlers: all, purposes } = survey;
  const shown = isNarrowed ? all : notable(all);
  const others = all.length - shown.length;
  const parts = [
    purposes.map(({ sentence }) => `${sentence}\n`).join(''),
    rowsOf(shown, survey),
    others > 0
      ? `Like *, ${count(others, 'other known crawler')} ${others === 1 ? 'is' : 'are'} ${all.at(-1)!.access}. --agent lists any of them.\n`
      : '',
  ];
  return parts.filter(Boolean).join('\n');
}

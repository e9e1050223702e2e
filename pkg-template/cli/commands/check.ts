import { parse } from 'robotlens';
import {
  FLAG,
  FORMATS,
  LIST_OPTIONS,
  SETTINGS_OPTIONS,
  VALUE,
  VALUES,
  agentsOf,
  oneOf,
  readArguments,
  usageError,
} from '../arguments.js';
import { requireUrl } from '../check/list-as-url.js';
import { eachCrawler, withCrawlers } from '../check/purposes.js';
import { type Batch, layoutOf } from '../check/rows.js';
import { type Totals, printVerdicts } from '../check/verdicts.js';
import { Exit } from '../exit.js';
import { crawlersByAgent } from '../input/agents.js';
import { isAddress } from '../../project/read.js';
import { readRobots } from '../input/robots-file.js';
import { settingsFor } from '../input/settings.js';
import { tryEach } from '../output/outcome.js';
import { annotateNotes, complain, errors, note, notes, print } from '../output/streams.js';
import { count, json, number } from '../output/text.js';

const OPTIONS = {
  ...LIST_OPTIONS,
  ...SETTINGS_OPTIONS,
  agent: VALUES,
  expect: VALUES,
  format: VALUE,
  quiet: FLAG,
  strict: FLAG,
};
const DEFAULT_AGENT = 'Googlebot';

/** One robots.txt governs one origin, so a mixed list is likely a mistake. */
function noteMixedOrigins(urls: string[]): void {
  const originOf = (url: string) => (isAddress(url) && URL.canParse(url) ? new URL(url).origin : undefined);
  const first = originOf(urls.find(isAddress) ?? '');
  if (first === undefined) return;
  const prefix = `${first}/`;
  const other = urls.find(
    (url) => url.slice(0, prefix.length) !== prefix && (originOf(url) ?? first) !== first,
  );
  if (other)
    note(
      `The URLs are on ${first} and on ${originOf(other)}. All are checked against this file; --origin picks one site.`,
    );
}

function summaryOf(totals: Totals, skipped: number, unread: number): string {
  const unchecked = totals.invalid + totals['other-origin'];
  const parts = [
    `${number(totals.allowed)} allowed`,
    `${number(totals.blocked)} blocked`,
    totals.expectations && `${number(totals.failed)} failed`,
    unchecked && `${number(unchecked)} not checked`,
    skipped && `${count(skipped, 'row')} skipped`,
    unread && `${count(unread, 'sitemap')} not read`,
    errors.length && `${count(errors.length, 'input')} not used`,
  ];
  return `${parts.filter(Boolean).join(', ')}.\n`;
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals } = readArguments('check', args, OPTIONS);
  const format = oneOf('format', values.format ?? 'text', [...FORMATS, 'csv']);
  const [name, ...words] = positionals;
  if (name === undefined) throw usageError('check', 'Name a robots.txt file or a site.');
  const settings = await settingsFor(name, values);
  const agents = agentsOf(values.agent) ?? settings.crawlers;
  if (words.length === 0 && !values.urls && !values.expect) {
    if (settings.urls?.length) values.urls = settings.urls;
    if (settings.expectations?.length) values.expect = settings.expectations;
  }
  const isAlone = words.length === 0 && !values.urls && !values.expect;
  if (isAlone && !isAddress(name))
    throw usageError('check', 'Name a URL to check, or use --urls or --expect.');
  const given = isAlone ? [name] : await tryEach(words, requireUrl);

  const file = await readRobots(name, { mayBeAbsent: true });
  const origin = values.origin ?? file.origin ?? settings.origin;
  const robots = parse(file.bytes, { origin });
  const lists =
    values.urls &&
    (await (await import('../input/urls-option.js')).readLists(values.urls, values.column, [name]));
  const { urls: listed = [], skipped = 0, unread = [] } = lists ?? {};
  const urls = given.length > 0 ? given.concat(listed) : listed;
  let batches: Batch[] = urls.length > 0 ? (agents ?? [DEFAULT_AGENT]).map((agent) => ({ agent, urls })) : [];
  if (values.expect) {
    const { readExpectations } = await import('../../project/expectations.js');
    batches = batches.concat(...(await tryEach(values.expect, readExpectations)));
  }
  const named = batches.map(({ agent }) => agent);
  batches = withCrawlers(batches, await crawlersByAgent(named, robots));
  if (format === 'json' || format === 'csv') batches = batches.flatMap(eachCrawler);
  if (batches.length === 0) return Exit.CouldNotCheck;
  if (values.agent && words.length === 0 && !values.urls && values.expect)
    note('--agent has no effect here: each expectation names its crawlers.');
  if (origin === undefined && urls.length > 1) noteMixedOrigins(urls);

  const quiet = values.quiet === true || format === 'github';
  const totals = await printVerdicts(robots, batches, await layoutOf(format, file.label, batches), quiet);
  const assumed =
    !agents && urls.length > 0 ? `Assumed ${DEFAULT_AGENT}; --agent picks another crawler.\n` : '';
  const summed = batches.some(({ crawlers }) => crawlers) ? '--format csv gives each crawler a row.\n' : '';
  const summary = summaryOf(totals, skipped, unread.length) + summed;
  if (format === 'github') await annotateNotes();
  if (format === 'json')
    await print(`\n],${json({ summary: { ...totals, skipped, unread }, notes, errors }).slice(1)}\n`);
  if (format === 'json' || format === 'csv') complain(summary + assumed);
  else await print(summary + assumed);

  if (totals.failed > 0) return Exit.Finding;
  return totals.invalid + totals['other-origin'] > 0 ? Exit.CouldNotCheck : Exit.Fine;
}

// The logs that `logs` and `diff --log` name, and what must be said of how they were read.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type LogOptions, type LogReport, rangesIn, readLogs } from 'robotlens/logs';
import { some } from '../../base/some.js';
import { about, messageOf } from '../../project/errors.js';
import { isAddress, labelOf, readLocal } from '../../project/read.js';
import { doubtAbout } from '../input/agents.js';
import { noteDoubt, noteGap } from '../output/outcome.js';
import { note, progress } from '../output/streams.js';
import { count } from '../output/text.js';

export interface LogFlags {
  since?: string | undefined;
  ranges?: string[] | undefined;
}

const READ_BYTES = 1 << 18;

/** One buffer serves every piece, which a stream would not allow. */
function* fileChunks(name: string): Generator<Uint8Array> {
  const [descriptor, buffer] = [openSync(name, 'r'), Buffer.allocUnsafe(READ_BYTES)];
  try {
    for (let length; (length = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

/** A time with no zone is in UTC, as a date is, so that the result is the same on every machine. */
function sinceOf(text: string): Date {
  const [, day, time = '00:00', zone = 'Z'] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::[\d.]+)?)(Z|[+-]\d\d:?\d\d)?)?$/i.exec(text) ?? [];
  const date = new Date(`${day}T${time}${zone}`);
  // The 31st of February would pass for a day in March.
  if (date.getTime() >= 0 && new Date(day!).toISOString().startsWith(day!)) return date;
  throw new Error(
    `--since is "${text}". Write a date such as 2027-01-31, or a time such as 2027-01-31T14:00+01:00.`,
  );
}

async function rangesOf(options: string[]): Promise<Record<string, string[]>> {
  const ranges = new Map<string, string[]>();
  for (const option of options) {
    const [, name, file] = /^([^=@]+)=(.+)$/s.exec(option) ?? [];
    if (!name || !file || isAddress(file))
      throw new Error('Write --ranges as NAME=FILE, with one crawler and the path of a saved list.');
    await doubtAbout(name);
    const found = await about(file, async () =>
      rangesIn((await import('robotlens/urls')).listText(await readLocal(file))),
    );
    ranges.set(name, [...(ranges.get(name) ?? []), ...found]);
  }
  return Object.fromEntries(ranges);
}

function sizeOf(name: string): number {
  if (isAddress(name)) throw new Error('A log is not fetched. Download it, or pipe it in as "-".');
  const stats = name === '-' ? undefined : statSync(name);
  if (stats?.isDirectory()) throw new Error('This is a folder, not a file.');
  return stats?.isFile() ? stats.size : NaN;
}

function checkHosts({ hosts, crawlers, otherHosts }: LogReport, origin: string | undefined): void {
  if (origin !== undefined && otherHosts > 0) {
    const others = count(otherHosts, 'crawler request');
    if (crawlers.length > 0)
      return note(`Left out ${others} for other hosts than ${new URL(origin).hostname}.`);
    const seen = hosts.length > 0 ? ` The logs have ${some(hosts)}.` : '';
    throw new Error(
      `No crawler's request is for ${new URL(origin).hostname}.${seen} Name the site with --origin.`,
    );
  }
  if (origin === undefined && new Set(hosts.map((host) => host.replace(/^www\./, ''))).size > 1)
    throw new Error(
      `The logs are for ${some(hosts)}, and a robots.txt governs one host. Name it with --origin.`,
    );
}

function noteLimits(report: LogReport, names: string[], ranges: Record<string, string[]>): void {
  for (const [i, { junk, withoutAgent, firstSkipped, isDamaged }] of report.logs.entries()) {
    const label = labelOf(names[i]!);
    if (isDamaged) noteGap(`${label}: The gzip is cut short or damaged, so only its start was read.`);
    const causes = [junk && 'cut off or not understood', withoutAgent && 'without a User-Agent field'].filter(
      Boolean,
    );
    if (firstSkipped)
      noteDoubt(
        `${label}: Skipped ${count(junk + withoutAgent, 'line')}, ${causes.join(', or ')}. The first is line ${firstSkipped}.`,
      );
  }
  const { names: unlisted, rules } = report.leftOut;
  if (unlisted > 0)
    noteGap(`Left out ${count(unlisted, 'request')}: the logs have more than 2,000 crawlers' names.`);
  if (rules > 0)
    note(`The lines leave out ${count(rules, 'blocked request')}, for want of room. The totals have them.`);
  for (const name of Object.keys(ranges)) {
    const found = report.crawlers.find((crawler) => crawler.name.toLowerCase() === name.toLowerCase());
    if (!found) note(`--ranges names ${name}, which has no request here.`);
    else if (found.unverified > 0)
      noteGap(
        `Could not verify ${count(found.unverified, 'request')} of ${name}: the log gives no IP address.`,
      );
    else if (found.requests === 0)
      note(
        `No request of ${name} is from its ranges. Behind a proxy or CDN, a log has the proxy's addresses.`,
      );
  }
}

export async function readNamedLogs(
  names: string[],
  flags: LogFlags,
  options: Pick<LogOptions, 'robots' | 'before' | 'origin'>,
): Promise<LogReport> {
  const [since, ranges] = [
    flags.since === undefined ? undefined : sinceOf(flags.since),
    await rangesOf(flags.ranges ?? []),
  ];
  const paths = names.map((name) => resolve(name));
  const twice = names.find((_, i) => paths.indexOf(paths[i]!) < i);
  if (twice) throw new Error(`${twice} is named twice, and would be counted twice.`);
  let total = 0;
  for (const name of names) total += await about(name, () => sizeOf(name));
  const onProgress = (bytes: number) =>
    progress(
      () =>
        `Reading the logs: ${total ? `${Math.floor((100 * bytes) / total)}%` : `${Math.round(bytes / 1e6)} MB`}`,
    );

  const sources = names.map((name) => (name === '-' ? process.stdin : fileChunks(name)));
  const report = await readLogs(sources, { ...options, since, ranges, onProgress }).catch((cause) => {
    const name = names[cause.log] ?? cause.path;
    throw name ? new Error(`${labelOf(name)}: ${messageOf(cause)}`, { cause }) : cause;
  });
  if (report.logs.every(({ requests }) => requests === 0))
    throw new Error(`${some(names.map(labelOf))}: No request was found.`);
  checkHosts(report, options.origin);
  if (report.crawlers.length === 0 && report.earlier > 0)
    throw new Error(`All ${count(report.earlier, 'crawler request')} came before --since ${flags.since}.`);
  noteLimits(report, names, ranges);
  return report;
}

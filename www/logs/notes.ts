// What must be said of how logs were read.
import type { LogCounts } from '../counts/counts.js';
import { counted, number } from '../words.js';

/** Whatever makes the figures less than whole. */
export function gapsOf({ log, files, host }: LogCounts): string[] {
  const { logs, leftOut, otherHosts } = log;
  const ofFiles = logs.flatMap(({ junk, withoutAgent, firstSkipped, isDamaged }, i) => {
    const { name } = files[i]!;
    const causes = [junk && 'cut off or not understood', withoutAgent && 'without a User-Agent field'];
    return [
      isDamaged && `The gzip of ${name} is cut short or damaged, so only its start was read.`,
      firstSkipped &&
        `Skipped ${counted(junk + withoutAgent, 'line')} of ${name}, ${causes.filter(Boolean).join(', or ')}. The first is line ${number(firstSkipped)}.`,
    ];
  });
  return [
    ...ofFiles,
    otherHosts && `Left out ${counted(otherHosts, 'crawler request')} for other hosts than ${host}.`,
    leftOut.names &&
      `Left out ${counted(leftOut.names, 'request')}: the log has more than 2,000 crawlers’ names.`,
    leftOut.paths &&
      `Left out ${counted(leftOut.paths, 'request')}: the log has more paths than the page keeps. The command robotlens logs judges them all.`,
  ].filter((note) => typeof note === 'string');
}

export function notCounted({ log }: LogCounts): string {
  const other = log.logs.reduce((sum, lines) => sum + lines.other, 0);
  const rest = other > 0 ? `, and ${counted(other, 'line')} with no request for a path` : '';
  return `Not counted: ${counted(log.browsers, 'request')} from browsers or with no header${rest}.`;
}

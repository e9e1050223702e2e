// The line under the totals that says what the counts are, and how many of them the file blocks.
import { Status } from 'robotlens/tools';
import { byId, setText } from '../dom.js';
import { gapsOf } from '../logs/notes.js';
import type { Results } from '../tester.js';
import { counted, number } from '../words.js';
import type { Counts, Weights } from './counts.js';

const GONE: Record<Counts['kind'], string> = {
  log: 'The log’s counts are gone, since the page never saves them. Open the log again to see them.',
  clicks: 'The export’s clicks are gone, since the page never saves them. Open it again to see them.',
};

/** It runs on each keystroke, and statuses come in no order that a branch could foresee. */
function sumsOf(values: Float64Array, status: Uint8Array) {
  let blocked = 0;
  let allowed = 0;
  let all = 0;
  for (let i = 0; i < values.length; i++) {
    blocked += values[i]! * +(status[i] === Status.Blocked);
    allowed += values[i]! * +(status[i] === Status.Allowed);
    all += values[i]!;
  }
  // Rounded, since clicks may be fractions that add up differently.
  return { blocked, tested: blocked + allowed, untested: Math.round(all - blocked - allowed) };
}

function sentence({ counts, values, crawler, isCounted }: Weights, status: Uint8Array): string {
  const { blocked, tested, untested } = sumsOf(values, status);
  const rest = untested > 0 ? ` URLs that are not tested have ${number(untested)} more.` : '';
  if (counts.kind === 'clicks')
    return `The blocked URLs have ${number(blocked)} of ${counted(tested, 'click')} in ${counts.name}.${rest}`;
  const source = `${counts.name}${counts.host ? ` (${counts.host})` : ''}`;
  const gaps = gapsOf(counts).length > 0 ? ' The Crawlers tab says what was left out.' : '';
  if (!isCounted) {
    const absence =
      crawler === '*' ? 'Pick one crawler to count its requests in' : `${crawler} has no requests in`;
    return `${absence} ${source}. Rows count all crawlers’ requests.${gaps}`;
  }
  const share = `${number(blocked)} of ${counted(tested, 'request')} by ${crawler} for these URLs blocked`;
  return `${share}, in ${source}.${rest} Rows count its requests out of all crawlers’.${gaps}`;
}

/** `lost` is the kind of counts that the list had when it was saved, if they are gone. */
export function drawCounts({ weights, status }: Results, lost: Counts['kind'] | undefined): void {
  setText(byId('counted'), weights ? sentence(weights, status) : lost && status.length > 0 ? GONE[lost] : '');
}

// What an edit costs or gains, in requests or clicks.
import { Status } from 'robotlens/tools';
import type { Results } from '../tester.js';
import { describeSum } from './counts.js';

/** It is empty if nothing is counted, or no counted URL flips. */
export function describeStakes({ weights, status, before }: Results): string {
  if (!weights?.isCounted) return '';
  let [blocked, allowed]: (number | undefined)[] = [];
  for (let i = 0; i < status.length; i++) {
    // A URL that the log or export lacks has no count, which is not a count of 0.
    if (status[i] === before[i] || weights.totals[i]! < 0) continue;
    if (status[i] === Status.Blocked) blocked = (blocked ?? 0) + weights.values[i]!;
    else allowed = (allowed ?? 0) + weights.values[i]!;
  }
  const sentence = (verdict: string, sum: number | undefined) =>
    sum === undefined
      ? []
      : [`Those that are now ${verdict} have ${describeSum(weights, sum)} in ${weights.counts.name}.`];
  return [...sentence('blocked', blocked), ...sentence('allowed', allowed)].join(' ');
}

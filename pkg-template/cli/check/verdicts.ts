// Checks URLs a piece at a time and prints them, so that the output never piles up in memory.
import { type Robots, Status, type Verdict, statusNames } from 'robotlens';
import { print, progress } from '../output/streams.js';
import { number, ruleAt } from '../output/text.js';
import { type Batch, type Layout, type Outcome, type Row } from './rows.js';

const PIECE_URLS = 1000;

const REASONS: Partial<Record<Verdict['reason'], string>> = {
  unreadable: 'this crawler cannot read a file of this encoding or size',
};

export interface Totals {
  allowed: number;
  blocked: number;
  invalid: number;
  'other-origin': number;
  expectations: number;
  /** Blocked URLs, and expectations with the opposite verdict. */
  failed: number;
}

function outcomeOf(robots: Robots, { agent, expected }: Batch, url: string, code: number): Outcome {
  const status = statusNames[code]!;
  const verdict = code <= Status.Allowed ? robots.explain(url, agent) : undefined;
  const rule = verdict?.rule ?? null;
  const unchecked =
    code === Status.Invalid
      ? 'not a URL, nor a path that starts with /, of at most 64 KiB'
      : 'another robots.txt governs it';
  return {
    agent,
    status,
    line: rule?.line ?? null,
    rule: verdict?.ruleText ?? null,
    reason: verdict ? (REASONS[verdict.reason] ?? ruleAt(rule?.line, verdict.ruleText)) : unchecked,
    expected: expected ?? null,
    ok: status === (expected ?? 'allowed'),
  };
}

export async function printVerdicts(robots: Robots, batches: Batch[], layout: Layout, quiet: boolean) {
  const totals: Totals = {
    allowed: 0,
    blocked: 0,
    invalid: 0,
    'other-origin': 0,
    expectations: 0,
    failed: 0,
  };
  let separator = '';
  await print(layout.head);
  for (const batch of batches) {
    const kinds = new Map<number, { outcome: Outcome; row: Row | undefined; urls: number }>();
    for (let start = 0; start < batch.urls.length; start += PIECE_URLS) {
      progress(() => `Checked ${number(start)} of ${number(batch.urls.length)} URLs for ${batch.agent}`);
      const urls = batch.urls.slice(start, start + PIECE_URLS);
      const lines = new Uint32Array(urls.length);
      const statuses = robots.checkAll(urls, batch.agent, lines);
      let output = '';
      for (let i = 0; i < urls.length; i++) {
        const key = lines[i]! * statusNames.length + statuses[i]!;
        let kind = kinds.get(key);
        if (!kind) {
          const outcome = outcomeOf(robots, batch, urls[i]!, statuses[i]!);
          kinds.set(
            key,
            (kind = { outcome, row: quiet && outcome.ok ? undefined : layout.row(outcome), urls: 0 }),
          );
        }
        kind.urls++;
        if (!kind.row) continue;
        output += separator + kind.row(urls[i]!);
        separator = layout.separator;
      }
      await print(output);
    }
    for (const { outcome, urls } of kinds.values()) {
      totals[outcome.status] += urls;
      if (outcome.expected) totals.expectations += urls;
      if (!outcome.ok && (outcome.status === 'allowed' || outcome.status === 'blocked'))
        totals.failed += urls;
    }
  }
  return totals;
}

// Checks URLs a piece at a time and prints them, so that the output never piles up in memory.
import { type Robots, Status, type Verdict, statusNames } from 'robotlens';
import { print, progress } from '../output/streams.js';
import { number, ruleAt } from '../output/text.js';
import { byVerdict } from './purposes.js';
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

function outcomeOf(robots: Robots, agent: string, { expected }: Batch, url: string, code: number): Outcome {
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

/** Each URL's status, and a number that is the same for the URLs that one line decides. */
function answersOf(robots: Robots, agent: string, urls: string[]) {
  const keys = new Uint32Array(urls.length);
  const statuses = robots.checkAll(urls, agent, keys);
  for (let i = 0; i < urls.length; i++) keys[i] = keys[i]! * statusNames.length + statuses[i]!;
  return { agent, statuses, keys };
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
    const kinds = new Map<number | string, { outcomes: Outcome[]; rows: Row[]; urls: number }>();
    for (let start = 0; start < batch.urls.length; start += PIECE_URLS) {
      progress(() => `Checked ${number(start)} of ${number(batch.urls.length)} URLs for ${batch.agent}`);
      const urls = batch.urls.slice(start, start + PIECE_URLS);
      const answers = (batch.crawlers ?? [batch.agent]).map((agent) => answersOf(robots, agent, urls));
      let output = '';
      for (let i = 0; i < urls.length; i++) {
        const key = batch.crawlers ? answers.map(({ keys }) => keys[i]).join() : answers[0]!.keys[i]!;
        let kind = kinds.get(key);
        if (!kind) {
          const outcomes = answers.map(({ agent, statuses }) =>
            outcomeOf(robots, agent, batch, urls[i]!, statuses[i]!),
          );
          const shown = batch.crawlers ? byVerdict(batch.agent, outcomes) : outcomes;
          const rows = shown.filter(({ ok }) => !(quiet && ok)).map(layout.row);
          kinds.set(key, (kind = { outcomes, rows, urls: 0 }));
        }
        kind.urls++;
        for (const row of kind.rows) {
          output += separator + row(urls[i]!);
          separator = layout.separator;
        }
      }
      await print(output);
    }
    for (const { outcomes, urls } of kinds.values()) {
      for (const outcome of outcomes) {
        totals[outcome.status] += urls;
        if (outcome.expected) totals.expectations += urls;
        if (!outcome.ok && (outcome.status === 'allowed' || outcome.status === 'blocked'))
          totals.failed += urls;
      }
    }
  }
  return totals;
}

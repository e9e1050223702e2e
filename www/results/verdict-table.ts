// The rows of the List tab, for a spreadsheet.
import type { EditorView } from '@codemirror/view';
import { type Session, statusNames } from 'robotlens/tools';
import type { Weights } from '../counts/counts.js';
import type { Tester } from '../tester.js';
import type { Table } from './export.js';

/** A line as it is written, without its comment. */
function ruleOn(line: number, view: EditorView, session: Session): string {
  const { from, to } = view.state.doc.line(line);
  const comment = session.tokens(from, to).find((token) => token.kind === 'comment' && token.from >= from);
  return view.state.sliceDoc(from, Math.min(comment?.from ?? to, to)).trim();
}

const COUNT_HEADINGS = { log: ['crawler_requests', 'all_crawlers_requests'], clicks: ['clicks'] };

function countsAt(weights: Weights | undefined, index: number): (number | null)[] {
  if (!weights) return [];
  const [own, total] = [weights.values[index]!, weights.totals[index]!];
  if (weights.counts.kind === 'clicks') return [total < 0 ? null : total];
  return total < 0 ? [null, null] : [weights.isCounted ? own : null, total];
}

/** `picked` is the indexes of the URLs that pass the filter and the search. */
export function verdictTable(view: EditorView, tester: Tester, picked: Uint32Array): Table {
  const [{ urls, status, line, weights }, { session }] = [tester.results(), tester];
  const rules = new Map([[0, '']]);
  const rows = Array.from(picked, (index) => {
    const at = line[index]!;
    if (!rules.has(at)) rules.set(at, ruleOn(at, view, session));
    return [
      urls[index]!,
      session.agent,
      statusNames[status[index]!]!,
      at || null,
      rules.get(at)!,
      ...countsAt(weights, index),
    ];
  });
  return {
    headings: [
      'url',
      'crawler',
      'verdict',
      'line',
      'rule',
      ...(weights ? COUNT_HEADINGS[weights.counts.kind] : []),
    ],
    rows,
  };
}

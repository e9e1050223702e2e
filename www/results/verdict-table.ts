// The rows of the List tab, for a spreadsheet.
import type { EditorView } from '@codemirror/view';
import { type Session, statusNames } from 'robotlens/tools';
import type { Tester } from '../tester.js';
import type { Table } from './export.js';

/** A line as it is written, without its comment. */
function ruleOn(line: number, view: EditorView, session: Session): string {
  const { from, to } = view.state.doc.line(line);
  const comment = session.tokens(from, to).find((token) => token.kind === 'comment' && token.from >= from);
  return view.state.sliceDoc(from, Math.min(comment?.from ?? to, to)).trim();
}

/** `picked` is the indexes of the URLs that pass the filter and the search. */
export function verdictTable(view: EditorView, tester: Tester, picked: Uint32Array): Table {
  const [{ urls, status, line }, { session }] = [tester.results(), tester];
  const rules = new Map([[0, '']]);
  const rows = Array.from(picked, (index) => {
    const at = line[index]!;
    if (!rules.has(at)) rules.set(at, ruleOn(at, view, session));
    return [urls[index]!, session.agent, statusNames[status[index]!]!, at || null, rules.get(at)!];
  });
  return { headings: ['url', 'crawler', 'verdict', 'line', 'rule'], rows };
}

// Saves or copies the rows of the List tab as CSV.
import type { EditorView } from '@codemirror/view';
import type { Session } from 'robotlens/tools';
import { csvRow } from 'robotlens/urls';
import { statusNames } from 'robotlens/tools';
import { save } from '../controls/save.js';
import { byId } from '../dom.js';
import { attempt, notify } from '../notice.js';
import type { Results, Tester } from '../tester.js';
import { urlCount } from '../words.js';

const HEADINGS = ['url', 'crawler', 'verdict', 'line', 'rule'];
/** Without it, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A line as it is written, without its comment. */
function ruleOn(line: number, view: EditorView, session: Session): string {
  const { from, to } = view.state.doc.line(line);
  const comment = session.tokens(from, to).find((token) => token.kind === 'comment' && token.from >= from);
  return view.state.sliceDoc(from, Math.min(comment?.from ?? to, to)).trim();
}

function csvOf({ urls, status, line }: Results, picked: Uint32Array, view: EditorView, session: Session) {
  const rules = new Map([[0, '']]);
  const rows = Array.from(picked, (index) => {
    const at = line[index]!;
    if (!rules.has(at)) rules.set(at, ruleOn(at, view, session));
    return csvRow([urls[index]!, session.agent, statusNames[status[index]!]!, at || null, rules.get(at)!]);
  });
  return `${[csvRow(HEADINGS), ...rows].join('\r\n')}\r\n`;
}

/** `pick` gives the indexes of the URLs that pass the filter and the search now. */
export function attachExport(view: EditorView, tester: Tester, pick: () => Uint32Array): void {
  function attach(id: string, failure: string, use: (csv: string, count: number) => unknown): void {
    byId(id).addEventListener('click', () =>
      attempt(failure, () => {
        const picked = pick();
        return use(csvOf(tester.results(), picked, view, tester.session), picked.length);
      }),
    );
  }
  attach('export-csv', 'The results could not be exported.', (csv) =>
    save('robots-verdicts.csv', BYTE_ORDER_MARK + csv, 'text/csv;charset=utf-8'),
  );
  attach('copy-csv', 'The results could not be copied, so use Export CSV.', async (csv, count) => {
    await navigator.clipboard.writeText(csv);
    notify(`Copied ${urlCount(count)} as CSV.`);
  });
}

// Reads a list of any kind, whether opened, dropped or pasted.
import { isolateHistory } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import type { UrlList } from 'robotlens/urls';
import { reportFailure, reportList } from './list-report.js';

/** Several lines, or markup. One pasted address is only typing. */
const LIKE_A_FILE = /^\s*(?:<[?!\w]|\S.*\n\s*\S)/;

/** Calls `use` only with a list that has URLs. Anything else is reported, and changes nothing. */
export async function loadList(
  name: string,
  source: string | Uint8Array,
  use: (list: UrlList) => void,
  column?: number,
): Promise<void> {
  try {
    const { readUrls } = await import('robotlens/urls');
    const list = readUrls(source, { column });
    if (list.urls.length > 0) use(list);
    reportList(name, list);
  } catch (error) {
    reportFailure(name, error, (chosen) => loadList(name, source, use, chosen));
  }
}

/** Turns a pasted sitemap or table into its URLs. A plain list stays as it is, so its bad rows can be mended. */
export const readPastedLists = EditorView.updateListener.of(({ view, state, changes, transactions }) => {
  if (!transactions.some((change) => change.isUserEvent('input'))) return;
  changes.iterChangedRanges((_fromBefore, _toBefore, from, to) => {
    const pasted = state.sliceDoc(from, to);
    if (!LIKE_A_FILE.test(pasted)) return;
    void loadList('the pasted text', pasted, ({ format, urls }) => {
      if (format === 'list') return;
      if (view.state.sliceDoc(from, to) !== pasted) throw new Error('It has been edited. Paste it again.');
      // The URLs must not run into the lines around them.
      const before = from > view.state.doc.lineAt(from).from ? '\n' : '';
      const after = to < view.state.doc.lineAt(to).to || pasted.endsWith('\n') ? '\n' : '';
      const insert = before + urls.join('\n') + after;
      view.dispatch({ changes: { from, to, insert }, annotations: isolateHistory.of('full') });
    });
  });
});

// The editor of the URL list.
import { EditorView } from '@codemirror/view';
import { byId } from '../dom.js';
import { ListIntake } from '../loading/list-intake.js';
import { readPastedLists } from '../loading/list-paste.js';
import { attempt } from '../notice.js';
import type { Tester } from '../tester.js';
import { afterPause } from '../timing.js';
import { createEditor, replaceText } from './editor.js';
import { listLimit } from './size-limit.js';

/** A longer list is reloaded after a pause, not on each keystroke in it. */
const LIVE_LINES = 2000;

export type ListEditor = ReturnType<typeof createListEditor>;

export function createListEditor(tester: Tester, onEdit: () => void) {
  let text: string | undefined;
  const loadUrls = () => attempt('Only part of the list is tested.', () => tester.setUrls(view.state.doc));
  const loadUrlsSoon = afterPause(250, loadUrls);
  const view: EditorView = createEditor(byId('url-editor'), 'URLs', 'https://example.com/page or /page', [
    // Filters run from last to first, so the limit counts what the reader made of a paste.
    listLimit,
    readPastedLists(() => intake),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged) return;
      const typed = transactions.some(
        (change) => change.isUserEvent('input.type') || change.isUserEvent('delete'),
      );
      if (typed && state.doc.lines > LIVE_LINES) loadUrlsSoon();
      else void loadUrls();
      text = undefined;
      intake.edited();
      onEdit();
    }),
  ]);
  const newIntake = () => new ListIntake(view, (isWaiting) => tester.setWaiting(isWaiting));
  let intake: ListIntake = newIntake();
  byId('clear-urls').addEventListener('click', () => {
    view.dispatch({ changes: { from: 0, to: view.state.doc.length } });
    intake.clear();
    view.focus();
  });

  return {
    read: () => (text ??= view.state.doc.toString()),
    /** Takes lists into the draft on show. Another draft has another. */
    intake: () => intake,
    show(urls: string): void {
      intake = newIntake();
      replaceText(view, urls);
      text = urls;
    },
  };
}

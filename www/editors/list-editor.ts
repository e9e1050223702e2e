// The editor of the URL list.
import { EditorView } from '@codemirror/view';
import { hadClicks, rememberClicks } from '../counts/clicked-list.js';
import type { LogCounts } from '../counts/counts.js';
import { byId } from '../dom.js';
import { type ListFile, ListIntake, type Placing } from '../loading/list-intake.js';
import { readPastedLists } from '../loading/list-paste.js';
import { LOG_HEADING, hasLogPaths } from '../logs/heading.js';
import { LogIntake } from '../logs/intake.js';
import { divertPastedLogs } from '../logs/paste.js';
import { attempt } from '../notice.js';
import { SAMPLES } from '../samples.js';
import { siteUrl } from '../site-name.js';
import type { Tester } from '../tester.js';
import { afterPause } from '../timing.js';
import { createEditor, replaceText } from './editor.js';
import { listLimit } from './size-limit.js';

/** A longer list is reloaded after a pause, not on each keystroke in it. */
const LIVE_LINES = 2000;

export type ListEditor = ReturnType<typeof createListEditor>;

export function createListEditor(tester: Tester, onEdit: () => void, keepDraft: () => void) {
  let text: string | undefined;
  const loadUrls = () => attempt('Only part of the list is tested.', () => tester.setUrls(view.state.doc));
  const loadUrlsSoon = afterPause(250, loadUrls);
  const view: EditorView = createEditor(byId('url-editor'), 'URLs', 'https://example.com/page or /page', [
    // Filters run from last to first, so the limit counts what the reader made of a paste.
    listLimit,
    readPastedLists(() => intake),
    divertPastedLogs((files, placing) => logs.open(files, placing)),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged) return;
      const typed = transactions.some(
        (change) => change.isUserEvent('input.type') || change.isUserEvent('delete'),
      );
      if (typed && state.doc.lines > LIVE_LINES) loadUrlsSoon();
      else void loadUrls();
      text = undefined;
      // The list that had them is gone too.
      if (transactions.some(({ changes }) => changes.touchesRange(0) && changes.touchesRange(changes.length)))
        tester.lostCounts = undefined;
      intake.edited();
      onEdit();
    }),
  ]);
  const newIntake = () => new ListIntake(view, tester, () => logs.reset('Another list was put back.'));
  let intake: ListIntake = newIntake();
  const read = () => (text ??= view.state.doc.toString());

  function placeLog(counts: LogCounts, placing: Placing): boolean {
    const old = read();
    const listed = new Set(placing === 'add' ? view.state.doc.iterLines() : []);
    const paths = [LOG_HEADING, ...counts.log.urls].filter((line) => !listed.has(line)).join('\n');
    if (!paths) {
      tester.setCounts(counts);
      return true;
    }
    // A log is opened to look at, and the offer to put the old list back does not outlast a reload.
    const isOwn = old.trim() !== '' && old !== paths && !SAMPLES.some(({ draft }) => draft.urls === old);
    if (placing === 'replace' && isOwn) keepDraft();
    return intake.placeLog(paths, placing, counts);
  }

  /** The log that counts some URL of the list, or may do so once the list is in. */
  function countedLog(): LogCounts | undefined {
    const counts = tester.progress === null && !tester.isWaiting ? tester.weights()?.counts : tester.counts;
    return counts?.kind === 'log' ? counts : undefined;
  }

  const logs: LogIntake = new LogIntake({
    current: countedLog,
    site: () => siteUrl(tester.session.origin ?? '')?.hostname,
    place: placeLog,
  });
  addEventListener('pagehide', () => tester.weights()?.counts.kind === 'clicks' && rememberClicks(read()));
  byId('clear-urls').addEventListener('click', () => {
    view.dispatch({ changes: { from: 0, to: view.state.doc.length } });
    intake.clear();
    logs.reset('The list was cleared.');
    view.focus();
  });

  return {
    read,
    /** Whether a log's paths may be among the URLs. */
    isFromLog: () => hasLogPaths(read()) || countedLog() !== undefined,
    openLists(files: ListFile[], placing: Placing): void {
      const { doc } = view.state;
      intake.open(files, placing);
      if (placing === 'replace' && view.state.doc !== doc) logs.reset('Another list was opened.');
    },
    openLogs: (files: File[], placing: Placing) => logs.open(files, placing),
    /** Takes lists into the draft on show. Another draft has another. */
    intake: () => intake,
    show(urls: string): void {
      // Another file with the same list keeps its counts.
      if (urls !== read()) {
        if (tester.weights()?.counts.kind === 'clicks') rememberClicks(read());
        logs.reset('You went to another draft.');
        tester.setCounts(undefined);
      }
      intake = newIntake();
      replaceText(view, urls);
      text = urls;
      tester.lostCounts = hasLogPaths(urls) ? 'log' : hadClicks(urls) ? 'clicks' : undefined;
    },
  };
}

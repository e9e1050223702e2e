// Joins the editors, the fields and the results into one view of a draft.
import { autocompletion } from '@codemirror/autocomplete';
import { lintKeymap } from '@codemirror/lint';
import { EditorView, type ViewUpdate, keymap } from '@codemirror/view';
import { robotsProblems, robotsTxt } from 'robotlens/codemirror';
import { createSession } from 'robotlens/tools';
import { attachCrawlerPicker, crawlerHint } from './controls/crawler-picker.js';
import { clearEncoding } from './controls/encoding.js';
import { createField } from './controls/field.js';
import { byId } from './dom.js';
import { createEditor, replaceText } from './editors/editor.js';
import { ruleMarks } from './editors/marks.js';
import { fileLimit, listLimit } from './editors/size-limit.js';
import { clearListReport } from './loading/list-report.js';
import { readPastedLists } from './loading/list.js';
import { attempt } from './notice.js';
import { deepDiagnostics } from './proofs/client.js';
import { createResults } from './results/panel.js';
import { SAMPLES } from './samples.js';
import { Tester } from './tester.js';
import { afterPause } from './timing.js';
import type { Stage } from './workspace.js';

/** A longer list is reloaded after a pause, not on each keystroke in it. */
const LIVE_LINES = 2000;

const isWholePaste = ({ transactions, startState: { doc, selection } }: ViewUpdate) =>
  selection.main.to - selection.main.from === doc.length &&
  transactions.some((change) => change.isUserEvent('input.paste'));

export function createStage(onEdit: () => void): Stage {
  let name = '';
  let urlText: string | undefined;

  const file = createEditor(byId('file-editor'), 'robots.txt', 'Paste your robots.txt here', [
    robotsTxt({ deepDiagnostics }),
    robotsProblems,
    autocompletion(),
    ruleMarks,
    fileLimit,
    keymap.of(lintKeymap),
    EditorView.updateListener.of((update) => {
      if (update.selectionSet) results.cursorMoved();
      if (!update.docChanged) return;
      // A file pasted over a sample is being loaded: nobody wants to know how it differs from the sample.
      if (isWholePaste(update) && SAMPLES.some(({ draft }) => draft.text === tester.loaded.text)) {
        name = 'Pasted file';
        tester.setLoaded(tester.session.text);
      }
      results.verdictsChanged();
      onEdit();
    }),
  ]);
  const tester: Tester = new Tester(file, () => results.verdictsChanged());
  const results = createResults(file, tester);

  const loadUrls = () => attempt('Only part of the list is tested.', () => tester.setUrls(list.state.doc));
  const loadUrlsSoon = afterPause(250, loadUrls);
  const list: EditorView = createEditor(byId('url-editor'), 'URLs', 'https://example.com/page or /page', [
    readPastedLists,
    listLimit,
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged) return;
      const typed = transactions.some(
        (change) => change.isUserEvent('input.type') || change.isUserEvent('delete'),
      );
      if (typed && state.doc.lines > LIVE_LINES) loadUrlsSoon();
      else void loadUrls();
      urlText = undefined;
      onEdit();
    }),
  ]);
  byId('clear-urls').addEventListener('click', () => {
    list.dispatch({ changes: { from: 0, to: list.state.doc.length } });
    clearListReport();
    list.focus();
  });

  attachCrawlerPicker();
  const agent = createField(
    'agent',
    (value) => {
      tester.setAgent(value || '*');
      return crawlerHint(value, tester.session.explain('/').agent);
    },
    onEdit,
  );
  const origin = createField(
    'origin',
    (value) => {
      tester.setOrigin(value || undefined);
      return value ? 'URLs of other sites are set aside' : 'Optional: sets other sites aside';
    },
    onEdit,
  );

  return {
    read: () => ({
      name,
      text: file.state.doc.toString(),
      loaded: tester.loaded.text,
      urls: (urlText ??= list.state.doc.toString()),
      agent: agent.get(),
      origin: origin.get(),
    }),
    show(draft) {
      // The engine refuses a text that is too large, and must do so before anything has changed.
      createSession({ text: draft.text }).dispose();
      if (draft.loaded !== tester.loaded.text) clearEncoding();
      if (draft.urls !== urlText) clearListReport();
      tester.setLoaded(draft.loaded);
      replaceText(file, draft.text);
      replaceText(list, draft.urls);
      agent.set(draft.agent);
      origin.set(draft.origin);
      [name, urlText] = [draft.name, draft.urls];
      results.reset();
    },
  };
}

// Joins the editors, the fields and the results into one view of a draft.
import { autocompletion } from '@codemirror/autocomplete';
import { lintKeymap } from '@codemirror/lint';
import { EditorView, type ViewUpdate, keymap } from '@codemirror/view';
import { robotsProblems, robotsTxt } from 'robotlens/codemirror';
import { createSession } from 'robotlens/tools';
import { createCrawlerField } from './controls/crawler-picker.js';
import { clearEncoding } from './controls/encoding.js';
import { createSiteField } from './controls/site-field.js';
import { byId } from './dom.js';
import { createEditor, replaceText } from './editors/editor.js';
import { createListEditor } from './editors/list-editor.js';
import { ruleMarks } from './editors/marks.js';
import { fileLimit } from './editors/size-limit.js';
import { deepDiagnostics } from './proofs/client.js';
import { createResults } from './results/panel.js';
import { SAMPLES } from './samples.js';
import { Tester } from './tester.js';
import type { Stage } from './workspace.js';

const isWholePaste = ({ transactions, startState: { doc, selection } }: ViewUpdate) =>
  selection.main.to - selection.main.from === doc.length &&
  transactions.some((change) => change.isUserEvent('input.paste'));

export function createStage(onEdit: () => void): Stage {
  let name = '';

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

  const list = createListEditor(tester, onEdit);
  const agent = createCrawlerField(tester, onEdit);
  const origin = createSiteField(tester, onEdit);

  return {
    list,
    read: () => ({
      name,
      text: file.state.doc.toString(),
      loaded: tester.loaded.text,
      urls: list.read(),
      agent: agent.get(),
      origin: origin.get(),
    }),
    show(draft) {
      // The engine refuses a text that is too large, and must do so before anything has changed.
      createSession({ text: draft.text }).dispose();
      if (draft.loaded !== tester.loaded.text) clearEncoding();
      tester.setLoaded(draft.loaded);
      replaceText(file, draft.text);
      list.show(draft.urls);
      agent.set(draft.agent);
      origin.set(draft.origin);
      name = draft.name;
      results.reset();
    },
  };
}

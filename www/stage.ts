// Joins the editors, the fields and the results into one view of a draft.
import { lintKeymap } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { type UrlWeights, robotsProblems, robotsTxt } from 'robotlens/codemirror';
import { createSession } from 'robotlens/tools';
import { createCrawlerField } from './controls/crawler-picker.js';
import { createDraftName } from './controls/draft-name.js';
import { showEncoding } from './controls/encoding.js';
import { createSiteField } from './controls/site-field.js';
import { describeSum } from './counts/counts.js';
import { byId } from './dom.js';
import { createEditor, replaceText } from './editors/editor.js';
import { type EditKind, kindOf } from './editors/file-edit.js';
import { type ListEditor, createListEditor } from './editors/list-editor.js';
import { ruleMarks } from './editors/marks.js';
import { fileLimit } from './editors/size-limit.js';
import { divertPastedLogs } from './logs/paste.js';
import { deepDiagnostics } from './proofs/client.js';
import { createResults } from './results/panel.js';
import { isSample } from './samples.js';
import type { Draft } from './storage/draft.js';
import { Tester } from './tester.js';

/** What a draft says of its file, beside the text. */
export type Provenance = Pick<Draft, 'name' | 'named' | 'loaded' | 'bytes' | 'origin'>;

export interface FileEdit {
  kind: EditKind;
  before: Text;
  after: Text;
}

export interface Stage {
  list: ListEditor;
  read(): Draft;
  /** If it throws, the stage is as it was. */
  show(draft: Draft): void;
  /** Leaves the editors and their histories alone. */
  describe(changes: Partial<Provenance>): void;
  focus(): void;
}

/** `keepDraft` is called before a log takes the place of a person's list. */
export function createStage(
  onEdit: () => void,
  onFileEdit: (edit: FileEdit) => void,
  keepDraft: () => void,
): Stage {
  let bytes = '';

  const file = createEditor(byId('file-editor'), 'robots.txt', 'Paste your robots.txt here', [
    robotsTxt({ deepDiagnostics, weights }),
    robotsProblems,
    ruleMarks,
    fileLimit,
    // It was not meant to replace the list, whatever it was pasted over.
    divertPastedLogs((files) => list.openLogs(files, 'add')),
    keymap.of(lintKeymap),
    EditorView.updateListener.of((update) => {
      if (update.selectionSet) results.cursorMoved();
      if (!update.docChanged) return;
      results.verdictsChanged();
      const { startState, state } = update;
      const kind = kindOf(update, isSample(tester.loaded.text));
      onFileEdit({ kind, before: startState.doc, after: state.doc });
      // A pasted file is shown from its start, like an opened one. Typing still goes on from its end.
      if (kind === 'replace')
        file.dispatch({ selection: state.selection, effects: EditorView.scrollIntoView(0) });
    }),
  ]);
  const tester: Tester = new Tester(file, () => results.verdictsChanged());
  const results = createResults(file, tester, (crawler) => agent.choose(crawler));

  const list: ListEditor = createListEditor(tester, onEdit, keepDraft);
  const agent = createCrawlerField(tester, onEdit);
  const origin = createSiteField(tester, onEdit);
  const name = createDraftName(onEdit);

  function weights(): UrlWeights | undefined {
    const found = tester.weights();
    return found?.isCounted
      ? { values: found.values, describe: (sum) => describeSum(found, sum) }
      : undefined;
  }

  function read(): Draft {
    const shown = { text: file.state.doc.toString(), urls: list.read(), origin: origin.get() };
    return { ...name.get(shown), ...shown, loaded: tester.loaded.text, bytes, agent: agent.get() };
  }

  function convert(): void {
    describe({ bytes: '' });
    onEdit();
  }

  function setProvenance(draft: Draft): void {
    bytes = draft.bytes;
    origin.set(draft.origin);
    name.set(draft);
    showEncoding(draft, convert);
  }

  function describe(changes: Partial<Provenance>): void {
    const draft = { ...read(), ...changes };
    tester.setLoaded(draft.loaded);
    setProvenance(draft);
  }

  return {
    list,
    read,
    describe,
    focus: () => file.focus(),
    show(draft) {
      // The engine refuses a text that is too large, and must do so before anything has changed.
      createSession({ text: draft.text }).dispose();
      tester.setLoaded(draft.loaded);
      replaceText(file, draft.text);
      list.show(draft.urls);
      agent.set(draft.agent);
      setProvenance(draft);
      results.reset();
    },
  };
}

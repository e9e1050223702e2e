// Keeps Monaco from accepting a suggestion that the user did not choose.
import type { IDisposable, editor } from 'monaco-editor';
import { LANGUAGE } from './api.js';

type SelectionMode = NonNullable<editor.ISuggestOptions['selectionMode']>;

/**
 * Enter, Tab and commit characters accept only a selected suggestion, whoever provided it. So while the
 * editor shows a robots.txt, a list that opens by itself selects none. Other languages get the host's mode.
 */
export function suggestByChoice(view: editor.ICodeEditor): IDisposable {
  let hostMode: SelectionMode | undefined;
  let disposed = false;
  const setMode = (selectionMode: SelectionMode) => view.updateOptions({ suggest: { selectionMode } });

  function apply() {
    const mode = view.getRawOptions().suggest?.selectionMode ?? 'always';
    if (!disposed && view.getModel()?.getLanguageId() === LANGUAGE) {
      if (mode === 'never') return;
      hostMode = mode;
      setMode('never');
    } else if (hostMode) {
      setMode(hostMode);
      hostMode = undefined;
    }
  }

  // Monaco announces an editor before its constructor has finished.
  const applySoon = () => queueMicrotask(apply);
  const listeners = [
    view.onDidChangeModel(applySoon),
    view.onDidChangeModelLanguage(applySoon),
    view.onDidChangeConfiguration(applySoon),
    view.onDidDispose(() => (hostMode = undefined)),
  ];
  applySoon();
  return {
    dispose() {
      disposed = true;
      for (const listener of listeners) listener.dispose();
      applySoon();
    },
  };
}

// Keeps a pasted log out of an editor, where its addresses and headers would be saved and shared.
import { EditorState } from '@codemirror/state';
import type { Placing } from '../loading/list-intake.js';
import { isLogText } from './recognise.js';

/** `open` gets the log instead, to replace the list if it was pasted over all that the editor holds. */
export const divertPastedLogs = (open: (files: File[], placing: Placing) => void) =>
  EditorState.transactionFilter.of((change) => {
    // A phone's keyboard pastes by typing.
    if (!change.docChanged || !change.isUserEvent('input')) return change;
    const { doc } = change.startState;
    let isLog = false;
    change.changes.iterChanges((from, to, _fromAfter, _toAfter, inserted) => {
      // One line may be meant as a comment.
      if (isLog || (inserted.lines === 1 && doc.lineAt(from).text.trimStart().startsWith('#'))) return;
      const text = inserted.toString();
      isLog = isLogText(text);
      const placing = to - from === doc.length ? 'replace' : 'add';
      if (isLog) open([new File([text], 'the pasted log')], placing);
    });
    return isLog ? [] : change;
  });

// Puts pasted text through the reader of files before it enters the list. A table that got in unread would
// have its rows judged as URLs.
import { isolateHistory } from '@codemirror/commands';
import { EditorState, type Transaction, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ListIntake } from './list-intake.js';
import { columnsOf, countUrls, readList } from './list.js';

const NAME = 'the pasted text';
/** Markup, several cells or several lines. */
const LIKE_A_FILE = /^\s*(?:<[?!\w]|\S[^\t\n]*[\t\n]\s*\S)/;

interface Paste {
  from: number;
  to: number;
  text: string;
  startsLine: boolean;
  endsLine: boolean;
}

/** The list that a transaction brings in, as against typing or a piece of an address. */
function pasteOf(change: Transaction): Paste | undefined {
  const isPasted = change.isUserEvent('input.paste') || change.isUserEvent('input.drop');
  // A phone's keyboard pastes by typing.
  if (!isPasted && !change.isUserEvent('input.type')) return undefined;
  const { doc } = change.startState;
  const pastes: Paste[] = [];
  change.changes.iterChanges((from, to, _fromAfter, _toAfter, inserted) => {
    const [startsLine, endsLine] = [from === doc.lineAt(from).from, to === doc.lineAt(to).to];
    pastes.push({ from, to, text: inserted.toString(), startsLine, endsLine });
  });
  const [paste] = pastes;
  if (!paste || pastes.length > 1) return undefined;
  const isWholeLine = paste.startsLine && (paste.endsLine || paste.text.endsWith('\n'));
  return LIKE_A_FILE.test(paste.text) || (isPasted && isWholeLine) ? paste : undefined;
}

/** Puts `lines` where the paste was aimed, clear of the lines around it. */
function insertion({ from, to, text, startsLine, endsLine }: Paste, lines: string): TransactionSpec {
  const needsEnd = (!endsLine || text.endsWith('\n')) && !lines.endsWith('\n');
  const insert = (startsLine ? '' : '\n') + lines + (needsEnd ? '\n' : '');
  return {
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    annotations: isolateHistory.of('full'),
    // The cursor may be at the end of a long URL, and following it would hide the start of them all.
    effects: EditorView.scrollIntoView(from + insert.lastIndexOf('\n') + 1),
  };
}

/** Text such as addresses with no scheme may come in to be mended, since none of it gets a verdict. */
const isMendable = (text: string, error: unknown) =>
  !columnsOf(error) &&
  !(error instanceof RangeError) &&
  !text.trimStart().startsWith('<') &&
  countUrls(text.split('\n')) === 0;

export const readPastedLists = (intake: () => ListIntake) =>
  EditorState.transactionFilter.of((change) => {
    const paste = change.docChanged && pasteOf(change);
    if (!paste) return change;
    intake().begin();
    try {
      const list = readList(paste.text);
      intake().record(NAME, list, { isQuiet: list.format === 'list' });
      intake().countPasted(NAME, list);
      return list.urls.length > 0 ? insertion(paste, list.text) : [];
    } catch (error) {
      const isLetIn = isMendable(paste.text, error);
      if (isLetIn && !LIKE_A_FILE.test(paste.text)) return change;
      intake().refuse(NAME, paste.text, error, (list, view) => {
        view.dispatch(insertion(paste, list.text));
        intake().countPasted(NAME, list);
      });
      return isLetIn ? change : [];
    }
  });

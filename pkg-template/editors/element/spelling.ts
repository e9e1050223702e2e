// Remembers what CodeMirror's document leaves out: the byte order mark, and how each line ends.
import { invertedEffects } from '@codemirror/commands';
import {
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type Transaction,
} from '@codemirror/state';
import { spanOf } from '../codemirror/span.js';

const BOM = '\uFEFF';

interface Spelling {
  bom: string;
  /** One for each line. The last line's is what it would get, if another came after it. */
  ends: readonly string[];
}

/** The part of a text that the editor shows. */
export const withoutBom = (text: string) => (text.startsWith(BOM) ? text.slice(1) : text);

function spellingOf(text: string): Spelling {
  const ends = text.match(/\r\n?|\n/g) ?? [];
  return { bom: text.startsWith(BOM) ? BOM : '', ends: [...ends, ends.at(-1) ?? '\n'] };
}

/** Within the changed stretch, a line that still reads the same keeps its end. Others end as the first did. */
function endsAfter(ends: readonly string[], { changes, startState, newDoc }: Transaction): readonly string[] {
  const { from, to, end } = spanOf(changes);
  const [first, last] = [startState.doc.lineAt(from).number, startState.doc.lineAt(to).number];
  const lastAfter = newDoc.lineAt(end).number;
  if (first === last && first === lastAfter) return ends;
  const endsByText = new Map<string, string[]>();
  for (let line = last; line >= first; line--) {
    const { text } = startState.doc.line(line);
    if (!endsByText.has(text)) endsByText.set(text, []);
    endsByText.get(text)!.push(ends[line - 1]!);
  }
  const changed = Array.from(
    newDoc.iterLines(first, lastAfter + 1),
    (text) => endsByText.get(text)?.pop() ?? ends[first - 1]!,
  );
  return [...ends.slice(0, first - 1), ...changed, ...ends.slice(last)];
}

const setSpelling = StateEffect.define<Spelling>();

const spelling = StateField.define<Spelling>({
  create: () => spellingOf(''),
  update(value, transaction) {
    const given = transaction.effects.findLast((effect) => effect.is(setSpelling));
    if (given) return given.value;
    const ends = transaction.docChanged ? endsAfter(value.ends, transaction) : value.ends;
    return ends === value.ends ? value : { ...value, ends };
  },
});

const undoable = invertedEffects.of(({ startState, state }) =>
  startState.field(spelling) === state.field(spelling) ? [] : [setSpelling.of(startState.field(spelling))],
);

/** For an editor that starts with `withoutBom(text)`. */
export const keepSpelling = (text: string): Extension => [spelling.init(() => spellingOf(text)), undoable];

/** Goes with a change that replaces the document by `withoutBom(text)`. */
export const respell = (text: string) => setSpelling.of(spellingOf(text));

/** The document as its file spells it. An empty one has no byte order mark, so `required` refuses it. */
export function spelled(state: EditorState): string {
  const { bom, ends } = state.field(spelling);
  let line = 0;
  return state.doc.length === 0 ? '' : bom + state.doc.toString().replaceAll('\n', () => ends[line++]!);
}

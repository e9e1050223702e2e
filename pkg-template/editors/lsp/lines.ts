// A text, and its positions as the client counts them.
import type { Edit, Range } from 'robotlens/tools';
import type * as Lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';

/** The protocol ends a line at a lone CR, as crawlers do. These clients show one inside a line. */
export const endsLinesAtCr = (client = '') => !/^(neovim|helix)$/i.test(client);

export class Lines {
  readonly #document: TextDocument;

  constructor(
    readonly text: string,
    private readonly endsAtCr: boolean,
  ) {
    this.#document = TextDocument.create('', '', 0, endsAtCr ? text : text.replace(/\r(?!\n)/g, ' '));
  }

  /** The lines are counted afresh, since a change can join a CR to an LF. */
  changed(change: Lsp.TextDocumentContentChangeEvent): Lines {
    if (!('range' in change && change.range)) return new Lines(change.text, this.endsAtCr);
    const { from, to } = this.offsets(change.range);
    return new Lines(this.text.slice(0, from) + change.text + this.text.slice(to), this.endsAtCr);
  }

  offset(position: Lsp.Position): number {
    return this.#document.offsetAt(position);
  }

  offsets({ start, end }: Lsp.Range): Range {
    const [from, to] = [this.offset(start), this.offset(end)];
    return { from: Math.min(from, to), to: Math.max(from, to) };
  }

  position(offset: number): Lsp.Position {
    return this.#document.positionAt(offset);
  }

  range({ from, to }: Range): Lsp.Range {
    return { start: this.position(from), end: this.position(to) };
  }

  edit(edit: Edit): Lsp.TextEdit {
    return { range: this.range(edit), newText: edit.insert };
  }

  /** Where the line at an offset ends, for a crawler. */
  endOfLine(offset: number): number {
    const rest = /[^\r\n]*/y;
    rest.lastIndex = offset;
    return offset + rest.exec(this.text)![0].length;
  }
}

/** Whether an offset is inside a CRLF or a surrogate pair, where no position can point. */
const splitsPair = (text: string, at: number) =>
  at > 0 && (text.startsWith('\r\n', at - 1) || text.codePointAt(at - 1)! > 0xffff);

/** One edit that makes `after` of `before`, and leaves their common start and end alone. */
export function editBetween(before: string, after: string): Edit {
  let [head, tail] = [0, 0];
  const most = Math.min(before.length, after.length);
  while (head < most && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  if (splitsPair(before, head) || splitsPair(after, head)) head--;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (splitsPair(before, before.length - tail) || splitsPair(after, after.length - tail)) tail--;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

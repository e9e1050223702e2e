// Carries the deep diagnostics across edits, so that they do not vanish while the user types.
import type { Diagnostic, Edit, Range } from 'robotlens/tools';
import type { Mirror } from './mirror.js';

const placeOf = ({ code, from }: Diagnostic) => `${code} ${from}`;

/** The diagnostics that are not among `others`. */
function without(diagnostics: Diagnostic[], others: Diagnostic[]): Diagnostic[] {
  const taken = new Set(others.map(placeOf));
  return diagnostics.filter((diagnostic) => !taken.has(placeOf(diagnostic)));
}

/** Where a diagnostic is after an edit. It is gone if the edit took all of its text. */
function moved(diagnostic: Diagnostic, edit: Edit): Diagnostic[] {
  const { from, to } = diagnostic;
  const end = edit.from + edit.insert.length;
  const shift = end - edit.to;
  if (edit.to <= from) return [{ ...diagnostic, from: from + shift, to: to + shift }];
  if (edit.from >= to) return [diagnostic];
  if (edit.from <= from && edit.to >= to) return [];
  return [{ ...diagnostic, from: edit.from < from ? end : from, to: Math.max(to + shift, end) }];
}

/** Whether an edit leaves nothing of a text of this length. */
export const replacesAll = ({ from, to }: Edit, length: number) => from === 0 && to >= length;

const bringsLines = ({ insert }: Edit) => insert.includes('\n') && insert.trim() !== '';

export class KeptFindings {
  /** Whether the last deep check still speaks for the text, apart from what was typed since. */
  isComplete = false;
  #kept: Diagnostic[] = [];

  /** Takes the result of a deep check, and the cheap diagnostics of the same text. */
  keep(deep: Diagnostic[], cheap: Diagnostic[]): void {
    this.#kept = without(deep, cheap);
    this.isComplete = true;
  }

  /** `edits` run from the end of the text to its start, and `length` is the text's before them. */
  follow(edits: Edit[], length: number): void {
    const count = this.#kept.length;
    for (const edit of edits) {
      const isNewText = replacesAll(edit, length);
      this.#kept = isNewText ? [] : this.#kept.flatMap((diagnostic) => moved(diagnostic, edit));
      if (isNewText || bringsLines(edit) || this.#kept.length < count) this.isComplete = false;
    }
  }

  /** The cheap diagnostics with the kept ones. The edits in a kept one's fixes are stale: never apply them. */
  addedTo(cheap: Diagnostic[], lineAt: (offset: number) => number): Diagnostic[] {
    const kept = without(this.#kept, cheap).map((found) => ({ ...found, line: lineAt(found.from) }));
    return [...cheap, ...kept].toSorted((a, b) => a.from - b.from);
  }

  /** What to show now: the cheap diagnostics with the kept ones, or with `deep` all of them afresh. */
  find(mirror: Mirror, deep: boolean, lineAt: (offset: number) => number): Diagnostic[] {
    const cheap = mirror.diagnostics(false);
    if (!deep) return withFreshFixes(this.addedTo(cheap, lineAt), cheap);
    const proved = mirror.diagnostics(true);
    this.keep(proved, cheap);
    return proved;
  }
}

/** For those who might apply a fix: only the `fresh` diagnostics keep theirs. */
export function withFreshFixes(diagnostics: Diagnostic[], fresh: Diagnostic[]): Diagnostic[] {
  const trusted = new Set(fresh);
  return diagnostics.map((found) => (trusted.has(found) ? found : { ...found, fixes: [] }));
}

export const touching = (diagnostics: Diagnostic[], { from, to }: Range) =>
  diagnostics.filter((found) => found.from <= to && found.to >= from);

// Diagnostics and their quick fixes.
import { forceLinting, linter, type Action, type Diagnostic as Shown } from '@codemirror/lint';
import { StateEffect, Text, type Extension } from '@codemirror/state';
import { ViewPlugin, logException, type EditorView, type ViewUpdate } from '@codemirror/view';
import type { Diagnostic, Edit, Fix } from 'robotlens/tools';
import { KeptFindings, withFreshFixes } from '../findings.js';
import { DEEP_LINT_DELAY, LINT_DELAY, fixLabel } from '../mirror.js';
import { onePress } from './one-press.js';
import { hasEffect, mirrorOf, optionsFacet, sessionChanged } from './session.js';

const paused = StateEffect.define<null>();
/** Says that the deep check has finished, and found just what is shown. */
export const confirmed = StateEffect.define<null>();

export type FixAction = Action & {
  /** Whether `fixDocument` applies it. */
  inFixAll: boolean;
};
export type Problem = Omit<Shown, 'actions'> & { actions?: readonly FixAction[] };

/** An update's edits, from the end of the text to its start. */
export function editsOf({ changes }: ViewUpdate): Edit[] {
  const edits: Edit[] = [];
  changes.iterChanges((from, to, _, __, text) => edits.push({ from, to, insert: text.toString() }));
  return edits.toReversed();
}

/** All that the user can see of some diagnostics, but for the effects, which are looked up as they are shown. */
const appearance = (diagnostics: Diagnostic[]) =>
  JSON.stringify(
    diagnostics.map((each) => ({ ...each, fixes: each.fixes.map(({ title, safe }) => [title, safe]) })),
  );

/** Knows whether the user is typing, and asks for another round of linting when they stop. */
class Pause {
  readonly findings = new KeptFindings();
  /** What the linter last showed. */
  shown: Diagnostic[] = [];
  /** The deep diagnostics of the session as it is now. */
  proved: Diagnostic[] | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly view: EditorView) {
    this.#wait();
  }

  update(update: ViewUpdate): void {
    if (update.docChanged) this.findings.follow(editsOf(update), update.startState.doc.length);
    if (sessionChanged(update)) this.#wait();
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.proved = undefined;
    this.#timer = setTimeout(() => this.#prove(), DEEP_LINT_DELAY);
  }

  async #prove(): Promise<void> {
    const [{ view }, timer, session] = [this, this.#timer, mirrorOf(this.view).current];
    let proved;
    try {
      proved = session && (await view.state.facet(optionsFacet).deepDiagnostics?.(session));
    } catch (error) {
      logException(view.state, error, 'deepDiagnostics');
    }
    if (timer !== this.#timer) return;
    const mirror = mirrorOf(view);
    this.proved = proved ?? mirror.diagnostics(true);
    this.findings.keep(this.proved, mirror.diagnostics(false));
    // Another round closes any tooltip, perhaps as the user reaches for its fix, so it must bring news.
    if (appearance(this.proved) === appearance(this.shown)) {
      view.dispatch({ effects: confirmed.of(null) });
      view.state.facet(optionsFacet).onDiagnostics?.(this.proved);
    } else {
      view.dispatch({ effects: paused.of(null) });
      forceLinting(view);
    }
  }
}
const pausePlugin = ViewPlugin.fromClass(Pause);

/** Whether finding nothing means that there is nothing, rather than that the deep rules have yet to run. */
export const isChecked = (view: EditorView): boolean => view.plugin(pausePlugin)?.findings.isComplete ?? true;

/** Applies a fix as one undoable change. It must have been made for the text as it is now. */
export function applyFix(view: EditorView, fix: Pick<Fix, 'edits'>): void {
  // A plain string would be split at the state's line separator, which the session's text does not use.
  const changes = fix.edits.map(({ from, to, insert }) => ({
    from,
    to,
    insert: Text.of(insert.split('\n')),
  }));
  view.dispatch({ changes, userEvent: 'input.fix', scrollIntoView: true });
}

const diagnosticsOf = (view: EditorView, deep: boolean) =>
  view.plugin(pausePlugin)?.proved ?? mirrorOf(view).diagnostics(deep);

const sameFix = (diagnostics: Diagnostic[], code: string, from: number, { title }: Fix) =>
  diagnostics
    .filter((found) => found.code === code && found.from === from)
    .flatMap(({ fixes }) => fixes)
    .find((fix) => fix.title === title);

/** Labels the fixes of this round. What was proved of a kept finding held for an earlier text. */
function labelsIn(view: EditorView, fresh: Diagnostic[]) {
  const [{ doc }, trusted] = [view.state, new Set(fresh)];
  return (found: Diagnostic, offered: Fix): string => {
    if (trusted.has(found)) return fixLabel(offered);
    const proved = view.state.doc === doc ? view.plugin(pausePlugin)?.proved : undefined;
    const fix = proved && sameFix(proved, found.code, found.from, offered);
    return fix ? fixLabel(fix) : `${offered.title} (not proved yet)`;
  };
}

/** The user may type before running the action, so it finds the fix anew where the editor says it now is. */
function fixAction({ code }: Diagnostic, offered: Fix, label: () => string): FixAction {
  return {
    // Only a fix that is drawn costs a proof.
    get name() {
      return label();
    },
    inFixAll: offered.safe && offered.bulk,
    apply(view, from) {
      const find = (deep: boolean) => sameFix(diagnosticsOf(view, deep), code, from, offered);
      const fix = find(false) ?? find(true);
      if (fix && !view.state.readOnly) applyFix(view, fix);
    },
  };
}

/** The action that writes an ignore comment, if the line can take one. */
function ignoreActions(editor: EditorView, found: Diagnostic): FixAction[] {
  const offered = mirrorOf(editor).ignoreFix(found);
  const apply = (view: EditorView, from: number) => {
    const fix = mirrorOf(view).ignoreFix({ code: found.code, from });
    if (fix && !view.state.readOnly) applyFix(view, fix);
  };
  return offered ? [{ name: offered.title, inFixAll: false, apply }] : [];
}

/** A source for `linter`. On its own it always includes the deep diagnostics. */
export function robotsLintSource(view: EditorView): Shown[] {
  const pause = view.plugin(pausePlugin);
  const fresh = diagnosticsOf(view, !pause);
  const lineAt = (offset: number) => view.state.doc.lineAt(offset).number;
  const diagnostics = pause && !pause.proved ? pause.findings.addedTo(fresh, lineAt) : fresh;
  if (pause) pause.shown = diagnostics;
  view.state.facet(optionsFacet).onDiagnostics?.(withFreshFixes(diagnostics, fresh));
  const labelOf = labelsIn(view, fresh);
  return diagnostics.map((diagnostic) => {
    const { from, to, severity, message, code, fixes } = diagnostic;
    const actions = view.state.readOnly
      ? []
      : [
          ...fixes.map((fix) => fixAction(diagnostic, fix, () => labelOf(diagnostic, fix))),
          ...ignoreActions(view, diagnostic),
        ];
    return { from, to, severity, message, source: code, actions };
  });
}

/** Shows the cheap diagnostics soon after a change, and the deep ones after a pause. */
export const robotsLinter: Extension = [
  pausePlugin,
  onePress,
  linter(robotsLintSource, {
    delay: LINT_DELAY,
    needsRefresh: (update) =>
      sessionChanged(update) ||
      hasEffect(update, paused) ||
      update.state.readOnly !== update.startState.readOnly,
  }),
];

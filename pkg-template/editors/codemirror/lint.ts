// Diagnostics and their quick fixes.
import { linter, type Action, type Diagnostic as Shown } from '@codemirror/lint';
import { StateEffect, Text, type Extension } from '@codemirror/state';
import { ViewPlugin, logException, type EditorView, type ViewUpdate } from '@codemirror/view';
import type { Diagnostic, Fix } from 'robotlens/tools';
import { DEEP_LINT_DELAY, LINT_DELAY, fixLabel } from '../mirror.js';
import { hasEffect, mirrorOf, optionsFacet, sessionChanged } from './session.js';

const paused = StateEffect.define<null>();

export type FixAction = Action & { safe: boolean };
export type Problem = Omit<Shown, 'actions'> & { actions?: readonly FixAction[] };

/** Knows whether the user is typing, and asks for another round of linting when they stop. */
class Pause {
  typing = true;
  /** The deep diagnostics of the session as it is now. */
  proved: Diagnostic[] | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly view: EditorView) {
    this.#wait();
  }

  update(update: ViewUpdate): void {
    if (sessionChanged(update)) this.#wait();
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #wait(): void {
    clearTimeout(this.#timer);
    [this.typing, this.proved] = [true, undefined];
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
    [this.typing, this.proved] = [false, proved ?? mirror.diagnostics(true)];
    // Another round closes any tooltip, perhaps as the user reaches for its fix, so it must bring news.
    if (JSON.stringify(this.proved) === JSON.stringify(mirror.diagnostics(false)))
      view.state.facet(optionsFacet).onDiagnostics?.(this.proved);
    else view.dispatch({ effects: paused.of(null) });
  }
}
const pausePlugin = ViewPlugin.fromClass(Pause);

/** Applies a fix as one undoable change. It must have been made for the text as it is now. */
export function applyFix(view: EditorView, fix: Fix): void {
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

/** The user may type before running the action, so it finds the fix anew where the editor says it now is. */
function fixAction({ code }: Diagnostic, offered: Fix): FixAction {
  const { title, safe } = offered;
  return {
    name: fixLabel(offered),
    safe,
    apply(view, from) {
      const find = (deep: boolean) =>
        diagnosticsOf(view, deep)
          .filter((found) => found.code === code && found.from === from)
          .flatMap(({ fixes }) => fixes)
          .find((fix) => fix.title === title);
      const fix = find(false) ?? find(true);
      if (fix && !view.state.readOnly) applyFix(view, fix);
    },
  };
}

/** A source for `linter`. On its own it always includes the deep diagnostics. */
export function robotsLintSource(view: EditorView): Shown[] {
  const diagnostics = diagnosticsOf(view, !view.plugin(pausePlugin)?.typing);
  view.state.facet(optionsFacet).onDiagnostics?.(diagnostics);
  return diagnostics.map((diagnostic) => {
    const { from, to, severity, message, code, fixes } = diagnostic;
    const actions = view.state.readOnly ? [] : fixes.map((fix) => fixAction(diagnostic, fix));
    return { from, to, severity, message, source: code, actions };
  });
}

/** Shows the cheap diagnostics soon after a change, and the deep ones after a pause. */
export const robotsLinter: Extension = [
  pausePlugin,
  linter(robotsLintSource, {
    delay: LINT_DELAY,
    needsRefresh: (update) =>
      sessionChanged(update) ||
      hasEffect(update, paused) ||
      update.state.readOnly !== update.startState.readOnly,
  }),
];

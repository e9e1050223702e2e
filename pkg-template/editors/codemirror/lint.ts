// Diagnostics and their quick fixes.
import { linter, type Action, type Diagnostic as Shown } from '@codemirror/lint';
import { StateEffect, Text, type Extension } from '@codemirror/state';
import { ViewPlugin, type EditorView, type ViewUpdate } from '@codemirror/view';
import type { Diagnostic, Fix } from 'robotlens/tools';
import { DEEP_LINT_DELAY, LINT_DELAY } from '../mirror.js';
import { hasEffect, mirrorOf, optionsFacet, sessionChanged } from './session.js';

const paused = StateEffect.define<null>();

/** Knows whether the user is typing, and asks for another round of linting when they stop. */
const pausePlugin = ViewPlugin.define((view) => {
  const wait = () => setTimeout(() => view.dispatch({ effects: paused.of(null) }), DEEP_LINT_DELAY);
  let timer = wait();
  return {
    typing: true,
    update(update: ViewUpdate) {
      if (hasEffect(update, paused)) this.typing = false;
      if (!sessionChanged(update)) return;
      this.typing = true;
      clearTimeout(timer);
      timer = wait();
    },
    destroy: () => clearTimeout(timer),
  };
});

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

/** The user may type before running the action, so it finds the fix anew where the editor says it now is. */
function fixAction({ code }: Diagnostic, { title }: Fix): Action {
  return {
    name: title,
    apply(view, from) {
      const find = (deep: boolean) =>
        mirrorOf(view)
          .diagnostics(deep)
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
  const diagnostics = mirrorOf(view).diagnostics(!view.plugin(pausePlugin)?.typing);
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

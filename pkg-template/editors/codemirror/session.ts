// Gives each view a session, and tells others when it changed.
import { Facet, StateEffect, type Extension } from '@codemirror/state';
import { EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Diagnostic, Edit, Session } from 'robotlens/tools';
import type { UrlWeights } from '../marks.js';
import { Mirror, checkSettings, type EditorOptions, type Settings } from '../mirror.js';
import { spanOf } from './span.js';

export interface RobotsTxtOptions extends EditorOptions {
  /** Called after the text, URLs, agent or origin changed. */
  onChange?: ((session: Session) => void) | undefined;
  /** Called soon after a change, and again with the deep diagnostics after a pause. */
  onDiagnostics?: ((diagnostics: Diagnostic[]) => void) | undefined;
  /** Supplies the deep diagnostics, as from a worker. An answer that comes after another change is dropped. */
  deepDiagnostics?: ((session: Session) => Promise<Diagnostic[]>) | undefined;
  /** Supplies a number for each URL, whose sum is shown beside each rule. It is asked at each redraw. */
  weights?: ((session: Session) => UrlWeights | undefined) | undefined;
}

const NO_OPTIONS: RobotsTxtOptions = {};
export const optionsFacet = Facet.define<RobotsTxtOptions, RobotsTxtOptions>({
  combine: (all) => all[0] ?? NO_OPTIONS,
});
export const refreshed = StateEffect.define<null>();

export const hasEffect = (update: ViewUpdate, type: typeof refreshed) =>
  update.transactions.some(({ effects }) => effects.some((effect) => effect.is(type)));
const optionsChanged = ({ state, startState }: ViewUpdate) =>
  state.facet(optionsFacet) !== startState.facet(optionsFacet);
export const sessionChanged = (update: ViewUpdate) =>
  update.docChanged || optionsChanged(update) || hasEffect(update, refreshed);

/** One edit that spans all of an update's changes, since each edit costs a pass over the text. */
function spanningEdit({ changes, state }: ViewUpdate): Edit {
  const { from, to, end } = spanOf(changes);
  return { from, to, insert: state.doc.sliceString(from, end) };
}

/** Kept by view, so that watchers outlive `setState`. */
const watchers = new WeakMap<EditorView, Set<() => void>>();
const notify = (view: EditorView) => watchers.get(view)?.forEach((watcher) => watcher());

/** Calls `watcher` after each change to a view's session. Returns a function that stops it. */
export function watch(view: EditorView, watcher: () => void): () => void {
  const all = watchers.get(view) ?? new Set();
  watchers.set(view, all.add(watcher));
  return () => all.delete(watcher);
}

// `Text` joins lines with one character whatever the line separator is, so its offsets are the editor's.
const openMirror = (view: EditorView) =>
  new Mirror(() => view.state.doc.toString(), view.state.facet(optionsFacet));

const mirrorPlugin = ViewPlugin.define((view) => {
  if (watchers.has(view)) queueMicrotask(() => notify(view));
  return {
    mirror: openMirror(view),
    update(update: ViewUpdate) {
      if (optionsChanged(update)) {
        this.destroy();
        this.mirror = openMirror(view);
      } else if (update.docChanged) this.mirror.follow(spanningEdit(update));
    },
    destroy() {
      this.mirror.session.dispose();
    },
  };
});

const announcer = EditorView.updateListener.of((update) => {
  if (!sessionChanged(update)) return;
  notify(update.view);
  update.state.facet(optionsFacet).onChange?.(sessionOf(update.view));
});

/** Keeps a session in step with the document. Every other part needs it. */
export function robotsSession(options: RobotsTxtOptions = {}): Extension {
  checkSettings(options);
  return [optionsFacet.of(options), mirrorPlugin, announcer];
}

export const findMirror = (view: EditorView): Mirror | undefined => view.plugin(mirrorPlugin)?.mirror;

export function mirrorOf(view: EditorView): Mirror {
  const mirror = findMirror(view);
  if (mirror) return mirror;
  throw new TypeError('The editor has no robots.txt session. Add robotsTxt() to its extensions.');
}

/** The view's session. Change its text only through the view. */
export const sessionOf = (view: EditorView): Session => mirrorOf(view).session;

/** Redraws the view. Call it after changing the session directly, as with `addUrls`. */
export function refresh(view: EditorView): void {
  view.dispatch({ effects: refreshed.of(null) });
}

/** Changes the URLs, the agent or the origin. A wrong value throws, and changes nothing. */
export function configure(view: EditorView, changes: Settings): void {
  mirrorOf(view).configure(changes);
  refresh(view);
}

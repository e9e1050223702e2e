// Colours, dimmed groups and counts, for the lines that one editor shows.
import type { editor } from 'monaco-editor';
import type { Session } from 'robotlens/tools';
import { TOKEN_COLOURS, colour, defaultColours, marksIn } from '../marks.js';
import { offsetsIn, rangeIn, type Model, type Monaco } from './api.js';

const declare = (variables: Record<string, string>) =>
  Object.entries(variables)
    .map(([name, value]) => `${name}: ${value};`)
    .join('');

const styles = () => `
.monaco-editor { ${declare(defaultColours((light) => light))} }
.monaco-editor:is(.vs-dark, .hc-black) { ${declare(defaultColours((_, dark) => dark))} }
${Object.entries(TOKEN_COLOURS)
  .map(([kind, name]) => `.monaco-editor .robots-${kind} { color: ${colour(name)}; }`)
  .join('\n')}
.monaco-editor .robots-inactive { color: ${colour('dimmed')}; font-style: italic; }
.monaco-editor .robots-count { color: ${colour('comment')}; font: 0.85em system-ui, sans-serif; }`;

/** Lines painted beyond the visible ones, so that scrolling shows no plain text. */
const MARGIN = 20;

function decorations(monaco: Monaco, view: editor.ICodeEditor, model: Model, session: Session) {
  const visible = view.getVisibleRanges();
  const { from, to } = offsetsIn(model, {
    startLineNumber: Math.max(1, (visible[0]?.startLineNumber ?? 1) - MARGIN),
    startColumn: 1,
    endLineNumber: (visible.at(-1)?.endLineNumber ?? 1) + MARGIN,
    endColumn: 1,
  });
  const { tokens, inactive, counts } = marksIn(session, from, to);
  const cursorStops = monaco.editor.InjectedTextCursorStops.None;
  return [
    ...tokens.map((token) => ({
      range: rangeIn(model, token),
      options: { inlineClassName: `robots-${token.kind}` },
    })),
    ...inactive.map((group) => ({
      range: rangeIn(model, group),
      options: { inlineClassName: 'robots-inactive' },
    })),
    ...counts.map(({ at, label }) => {
      const line = model.getPositionAt(at).lineNumber;
      const end = model.getLineMaxColumn(line);
      const after = {
        content: `     ${label}`,
        inlineClassName: 'robots-count',
        inlineClassNameAffectsLetterSpacing: true,
        cursorStops,
      };
      return {
        range: { startLineNumber: line, startColumn: end, endLineNumber: line, endColumn: end },
        options: { after, showIfCollapsed: true },
      };
    }),
  ];
}

export interface Painter {
  repaint(): void;
  dispose(): void;
}

/** Decorations need nothing of the host's theme or options, which semantic tokens would. */
export function paint(
  monaco: Monaco,
  view: editor.ICodeEditor,
  sessionOf: (model: Model) => Session | undefined,
): Painter {
  const style = Object.assign(document.createElement('style'), { textContent: styles() });
  const collection = view.createDecorationsCollection();
  let [waiting, disposed] = [false, false];

  function draw() {
    waiting = false;
    if (disposed) return;
    const model = view.getModel();
    const session = model && sessionOf(model);
    if (!session) return collection.clear();
    // Beside the editor, the styles reach it even in a shadow root.
    if (!style.parentNode) view.getContainerDomNode().append(style);
    collection.set(decorations(monaco, view, model, session));
  }

  // One keystroke raises several events, and Monaco is still at work during them.
  function repaint() {
    if (!waiting) queueMicrotask(draw);
    waiting = true;
  }

  const listeners = [
    view.onDidChangeModel(repaint),
    view.onDidChangeModelLanguage(repaint),
    view.onDidChangeModelContent(repaint),
    view.onDidLayoutChange(repaint),
    view.onDidChangeHiddenAreas(repaint),
    view.onDidScrollChange(({ scrollTopChanged }) => scrollTopChanged && repaint()),
  ];
  repaint();
  return {
    repaint,
    dispose() {
      disposed = true;
      for (const listener of listeners) listener.dispose();
      collection.clear();
      style.remove();
    },
  };
}

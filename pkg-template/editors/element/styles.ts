import { colour, defaultColours } from '../marks.js';

/** The element follows the `color-scheme` of the page around it. */
const both = (light: string, dark: string) => `light-dark(${light}, ${dark})`;
const BACKGROUND = `var(--robots-background, ${both('#ffffff', '#0d1117')})`;
const PANEL = `var(--robots-panel, ${both('#f6f8fa', '#161b22')})`;
const TEXT = `var(--robots-text, ${both('#1f2328', '#e6edf3')})`;
const BORDER = `1px solid var(--robots-border, ${both('#818b98', '#656c76')})`;
const ACCENT = `var(--robots-accent, ${both('#0969da', '#4493f8')})`;

/** The base themes of CodeMirror choose light or dark in script, so this replaces their colours. */
export const EDITOR_THEME = {
  '&.cm-editor': { ...defaultColours(both), flex: '1', minHeight: '0' },
  '&.cm-focused': { outline: 'none' },
  // The gutter and the problems bar would cover an outline.
  '&.cm-focused::after': {
    content: '""',
    position: 'absolute',
    inset: '0',
    border: `2px solid ${ACCENT}`,
    pointerEvents: 'none',
  },
  '.cm-scroller': {
    fontFamily: 'var(--robots-font, ui-monospace, Menlo, Consolas, monospace)',
    lineHeight: '1.6',
    minHeight: '0',
    overflow: 'auto',
  },
  '.cm-content': { caretColor: TEXT },
  '.cm-gutters': { background: PANEL, color: colour('comment'), border: 'none' },
  '.cm-tooltip, .cm-panels': { background: PANEL, color: TEXT, border: BORDER },
  '.cm-panels.cm-panels-bottom': { borderWidth: '1px 0 0', zIndex: 'auto' },
  '.cm-diagnosticSource': { opacity: '1' },
};

export const STYLES = `
:host { display: block; height: 22rem; font-size: 0.875rem; }
:host([hidden]) { display: none; }
* { box-sizing: border-box; }
.frame {
  display: flex; flex-wrap: wrap; height: 100%; container-type: inline-size;
  color: ${TEXT}; background: ${BACKGROUND}; border: ${BORDER}; border-radius: var(--robots-radius, 6px);
  overflow: hidden;
}
:host(:disabled) .frame { background: ${PANEL}; cursor: not-allowed; }
.pane { display: flex; flex-direction: column; width: 50%; height: 100%; }
.pane + .pane { border-left: ${BORDER}; }
@container (width < 40rem) {
  .pane { width: 100%; height: 50%; }
  .pane + .pane { border-left: 0; border-top: ${BORDER}; }
  .pane:has(.cm-robots-problem) { height: 75%; --robots-problems-height: 6em; }
  .pane:has(.cm-robots-problem) + .pane { height: 25%; }
}
.bar {
  display: flex; flex: none; align-items: center; justify-content: space-between; gap: 1em;
  min-height: 2.6em; padding: 0 0.7em; background: ${PANEL}; border-bottom: ${BORDER};
}
input {
  width: 10em; padding: 0.2em 0.4em; font: inherit; color: inherit;
  background: ${BACKGROUND}; border: ${BORDER}; border-radius: 4px;
}`;

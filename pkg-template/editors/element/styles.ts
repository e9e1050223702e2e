import { PALETTE, colour, defaultColours } from '../marks.js';

/** The element follows the `color-scheme` of the page around it. */
const both = (light: string, dark: string) => `light-dark(${light}, ${dark})`;
const BACKGROUND = `var(--robots-background, ${both('#ffffff', '#0d1117')})`;
const PANEL = `var(--robots-panel, ${both('#f6f8fa', '#161b22')})`;
const TEXT = `var(--robots-text, ${both('#1f2328', '#e6edf3')})`;
const BORDER = `1px solid var(--robots-border, ${both('#818b98', '#656c76')})`;
const ACCENT = `var(--robots-accent, ${both('#0969da', '#4493f8')})`;
const SELECTED = `color-mix(in srgb, ${ACCENT} 14%, ${BACKGROUND})`;

const CONTROL = {
  minHeight: '26px',
  margin: '0',
  padding: '2px 9px',
  border: BORDER,
  borderRadius: '6px',
  background: BACKGROUND,
  color: TEXT,
  font: 'inherit',
};

/** CodeMirror underlines with `data:` images, which a Content Security Policy may forbid. */
const severity = (name: string, color: string) => ({
  [`.cm-lintRange-${name}`]: {
    backgroundImage: 'none',
    textDecoration: `underline wavy ${color} 1px`,
    textDecorationSkipInk: 'none',
  },
  [`.cm-diagnostic-${name}`]: { borderLeft: `3px solid ${color}` },
});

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
  '.cm-panel + .cm-panel': { borderTop: BORDER },
  '.cm-textfield, .cm-button': CONTROL,
  '.cm-button:active': { background: SELECTED },
  '.cm-button': { textTransform: 'capitalize', cursor: 'pointer' },
  '.cm-panel.cm-search': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '4px 6px',
    padding: '5px 34px 5px 10px',
    fontSize: '13px',
    '& input, & button, & label': { margin: '0' },
    '& label': { display: 'flex', alignItems: 'center', gap: '4px', fontSize: 'inherit' },
    '& .cm-textfield': { flex: '1 1 6em', minWidth: '0', width: '6em' },
  },
  '.cm-panel.cm-search [name=close], .cm-panel.cm-panel-lint [name=close]': {
    top: '5px',
    right: '4px',
    width: '26px',
    height: '26px',
    background: 'none',
    color: 'inherit',
    cursor: 'pointer',
  },
  '.cm-panel.cm-panel-lint ul': {
    maxHeight: '8em',
    fontSize: '13px',
    outlineOffset: '-2px',
    '& [aria-selected], &:focus [aria-selected]': { background: SELECTED, color: TEXT },
    '& .cm-diagnostic': { paddingRight: '34px' },
  },
  '.cm-panels:has(.cm-search) .cm-panel.cm-panel-lint ul': { maxHeight: '4.5em' },
  '.cm-diagnostic': { margin: '0', padding: '5px 10px', overflowWrap: 'anywhere' },
  '.cm-diagnosticText': { display: 'block' },
  '.cm-diagnosticAction': {
    ...CONTROL,
    margin: '4px 6px 0 0',
    textAlign: 'left',
    touchAction: 'manipulation',
  },
  '.cm-diagnosticSource': { opacity: '1', color: colour('comment'), fontSize: '11px' },
  '.cm-content .cm-searchMatch, .cm-content .cm-lintRange-active': {
    backgroundColor: both('#fff1b8', '#453a12'),
  },
  '.cm-searchMatch-selected': { outline: `2px solid ${ACCENT}` },
  ...severity('error', colour('disallow')),
  ...severity('warning', colour('wildcard')),
  ...severity('info', colour('agent')),
};

export const STYLES = `
:host { display: block; height: 22rem; font-size: 0.875rem; }
:host([hidden]) { display: none; }
* { box-sizing: border-box; }
.sizer { display: grid; grid-template: 100% / minmax(14rem, 1fr); height: 100%; }
/* A container has no width of its own. This one asks for 48rem, and the grid lets it shrink to fit. */
.frame {
  display: flex; flex-wrap: wrap; container-type: inline-size; contain-intrinsic-inline-size: 48rem;
  color: ${TEXT}; background: ${BACKGROUND}; border: ${BORDER}; border-radius: var(--robots-radius, 6px);
  overflow: hidden;
}
:host(:disabled) .frame { background: ${PANEL}; cursor: not-allowed; }
.pane { display: flex; flex-direction: column; width: 50%; height: 100%; }
.pane + .pane { border-left: ${BORDER}; }
/* Its height is fixed, so that the list above it stays still as the sentences change. */
.purposes {
  flex: 0 0 38%; min-height: 0; margin: 0; padding: 0.4em 0.8em; overflow: auto; list-style: none; outline-offset: -2px;
  font-size: 0.86em; line-height: 1.35; background: ${PANEL}; border-top: ${BORDER};
}
.purposes:empty { display: none; }
.purposes li + li { margin-top: 0.35em; }
@container (width < 40rem) {
  .pane { width: 100%; height: 50%; }
  .pane + .pane { border-left: 0; border-top: ${BORDER}; }
  .pane:first-child:has(.cm-robots-problem, .cm-panel-lint, .cm-search) { height: 75%; --robots-problems-height: 6em; }
  .pane:has(.cm-robots-problem, .cm-panel-lint, .cm-search) + .pane { height: 25%; }
  .pane:has(.cm-robots-problem, .cm-panel-lint, .cm-search) + .pane .purposes { display: none; }
  .purposes { flex-basis: 32%; }
}
.frame > .pane:only-child { width: 100%; height: 100%; }
.bar {
  position: relative; display: flex; flex: none; align-items: center; gap: 0.6em;
  min-height: 2.6em; padding: 0 0.7em; background: ${PANEL}; border-bottom: ${BORDER};
}
.bar > strong { margin-right: auto; }
.bar input, .bar button {
  min-height: 26px; padding: 0.2em 0.4em; font: inherit; color: inherit;
  background: ${BACKGROUND}; border: ${BORDER}; border-radius: 6px;
}
.history { display: flex; gap: 4px; }
.history button { width: 2.2em; cursor: pointer; touch-action: manipulation; }
.history button:disabled { opacity: 0.5; cursor: default; }
.crawler label { display: flex; align-items: center; gap: 0.4em; min-width: 0; }
.crawler { min-width: 0; }
.crawler input { width: 10em; min-width: 0; }
@container (width < 21rem) {
  .bar { flex-wrap: wrap; gap: 0.2em 0.6em; padding-block: 0.2em; }
}
.unknown { flex: 0 0 min-content; font-size: 0.85em; line-height: 1.1; color: ${both(...PALETTE.invalid)}; }
#crawlers {
  position: absolute; z-index: 10; top: 100%; right: 0.7em; width: min(22em, 100% - 1.4em); max-height: 11em;
  margin: 0; padding: 0; overflow: auto; list-style: none;
  background: ${BACKGROUND}; border: ${BORDER}; border-radius: 6px;
}
#crawlers li { padding: 0.4em 0.7em; overflow-wrap: anywhere; cursor: pointer; }
#crawlers li:is(:hover, [aria-selected=true]) { background: ${SELECTED}; }
.failure {
  max-height: 40%; margin: 0; padding: 0.5em 0.7em; overflow: auto; overflow-wrap: anywhere;
  font-size: 0.9em; background: ${PANEL}; border-top: ${BORDER};
}`;

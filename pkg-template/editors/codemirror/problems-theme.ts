import { EditorView } from '@codemirror/view';
import { colour } from '../marks.js';

const LINE = '1px solid color-mix(in srgb, currentColor 16%, transparent)';

/** A sign and a word go with each colour. */
const severity = (name: string, sign: string, color: string) => ({
  [`.cm-robots-problems .cm-robots-${name}`]: { color, '&::before': { content: `"${sign} " / ""` } },
});

export const problemsTheme = EditorView.baseTheme({
  '.cm-robots-problems': {
    fontSize: '13px',
    '& button': {
      minHeight: '26px',
      font: 'inherit',
      color: 'inherit',
      cursor: 'pointer',
      touchAction: 'manipulation',
      textAlign: 'left',
    },
    '& b': { fontWeight: '600' },
  },
  '.cm-robots-bar, .cm-robots-problem': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '4px 6px',
    padding: '5px 10px',
    '&[hidden]': { display: 'none' },
  },
  '.cm-robots-account': { margin: '0', padding: '0 14px 6px' },
  '.cm-robots-list': {
    maxHeight: 'var(--robots-problems-height, 8em)',
    margin: '0',
    padding: '0',
    overflow: 'auto',
    borderTop: LINE,
  },
  '.cm-robots-problem': { overflowWrap: 'anywhere', '&:not(:first-child)': { borderTop: LINE } },
  '.cm-robots-toggle, .cm-robots-message': { padding: '2px 4px', border: '0', background: 'none' },
  '.cm-robots-toggle': {
    flex: '1 0 auto',
    '&::after': { content: '" ▸" / ""' },
    '&[aria-expanded=true]::after': { content: '" ▾" / ""' },
  },
  '.cm-robots-message': { width: '100%', whiteSpace: 'normal', '& b': { textTransform: 'capitalize' } },
  '.cm-robots-action': {
    padding: '2px 9px',
    border: '1px solid color-mix(in srgb, currentColor 35%, transparent)',
    borderRadius: '6px',
    background: 'none',
    whiteSpace: 'normal',
    overflowWrap: 'anywhere',
  },
  ...severity('error', '✕', colour('disallow')),
  ...severity('warning', '▲', colour('wildcard')),
  ...severity('info', '●', colour('agent')),
  ...severity('checking', '○', colour('comment')),
  ...severity('clean', '✓', colour('allow')),
});

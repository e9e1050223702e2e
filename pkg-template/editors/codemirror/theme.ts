import { EditorView } from '@codemirror/view';
import { TOKEN_COLOURS, colour, defaultColours } from '../marks.js';

const note = {
  marginLeft: '1.5em',
  fontFamily: 'system-ui, sans-serif',
  fontSize: '0.85em',
  lineHeight: '1',
  whiteSpace: 'nowrap',
};

export const baseTheme = EditorView.baseTheme({
  '&light': defaultColours((light) => light),
  '&dark': defaultColours((_, dark) => dark),
  ...Object.fromEntries(
    Object.entries(TOKEN_COLOURS).map(([kind, name]) => [`.cm-robots-${kind}`, { color: colour(name) }]),
  ),
  '.cm-robots-user-agent, .cm-robots-wildcard': { fontWeight: 'bold' },
  '.cm-line.cm-robots-inactive, .cm-line.cm-robots-inactive span': {
    color: colour('dimmed'),
    fontStyle: 'italic',
    fontWeight: 'normal',
  },
  '[data-robots-count]::after': { ...note, content: 'attr(data-robots-count)', color: colour('comment') },
  '[data-robots-verdict]::after': { ...note, content: 'attr(data-robots-verdict)', color: colour('invalid') },
  '.cm-line[data-status=allowed]::after': { color: colour('allow') },
  '.cm-line[data-status=blocked]::after': { color: colour('disallow'), fontWeight: 'bold' },
  '.cm-line[data-status=blocked]': { backgroundColor: colour('blocked-background') },
  '.cm-tooltip-hover': { maxWidth: 'min(32em, 95vw)' },
  '.cm-robots-hover': { padding: '0.5em 0.75em', overflowWrap: 'anywhere' },
  '.cm-robots-hover p': { margin: '0.4em 0 0' },
  '.cm-robots-hover a': { color: colour('agent') },
});

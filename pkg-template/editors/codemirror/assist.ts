// Completion and hover.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { hoverTooltip, keymap } from '@codemirror/view';
import type { Hover } from 'robotlens/tools';
import { findMirror } from './session.js';
import { baseTheme } from './theme.js';

const ICONS = { directive: 'keyword', crawler: 'class', path: 'text' };

/** A completion source for directives, crawler names, and paths from the URL list. */
export function robotsCompletionSource({
  view,
  pos,
  explicit,
  state,
}: CompletionContext): CompletionResult | null {
  // Unasked on an empty line, the list would take the arrow keys.
  if (!view || (!explicit && state.doc.lineAt(pos).text.trim() === '')) return null;
  const found = findMirror(view)?.current?.complete(pos) ?? [];
  const [first] = found;
  if (!first) return null;
  // The same goes for a value that is already typed in full.
  if (!explicit && found.some(({ from, to, insert }) => state.sliceDoc(from, to) === insert)) return null;
  return {
    from: first.from,
    to: first.to,
    filter: false,
    options: found.map(({ label, detail, kind, insert }) => ({
      label,
      detail,
      type: ICONS[kind],
      apply: insert,
    })),
  };
}

/**
 * Any prefix of a path is a whole rule, so the list opens with nothing selected, and Enter makes a new line
 * until the user moves into it. CodeMirror merges this with the host's own `autocompletion()`.
 */
export const completionByChoice: Extension = [
  autocompletion({ selectOnOpen: false }),
  Prec.high(keymap.of([{ key: 'Tab', run: acceptCompletion }])),
];

function hoverCard({ title, paragraphs, docs }: Hover): HTMLElement {
  const add = (parent: HTMLElement, tag: string, properties: object) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));
  const card = Object.assign(document.createElement('div'), { className: 'cm-robots-hover' });
  add(card, 'strong', { textContent: title });
  for (const textContent of paragraphs) add(card, 'p', { textContent });
  if (docs)
    add(add(card, 'p', {}), 'a', {
      textContent: 'Documentation',
      href: docs,
      target: '_blank',
      rel: 'noreferrer',
    });
  return card;
}

/** Explains the rule or crawler under the pointer. */
export const robotsHover: Extension = [
  hoverTooltip(
    (view, at) => {
      const hover = findMirror(view)?.current?.hover(at);
      return hover ? { pos: hover.from, end: hover.to, create: () => ({ dom: hoverCard(hover) }) } : null;
    },
    { hideOnChange: true },
  ),
  baseTheme,
];

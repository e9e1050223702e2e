// Completion and hover, as Monaco and the language server's clients take them.
import type { Hover } from 'robotlens/tools';

export const COMPLETION_ICONS = { directive: 'Keyword', crawler: 'Class', path: 'Folder' } as const;

/** Sorts as its number does. */
export const rankText = (rank: number) => String(rank).padStart(6, '0');

/** Any ASCII punctuation can be escaped. */
export const asMarkdown = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

export function hoverMarkdown({ title, paragraphs, docs }: Hover): string {
  const link = docs ? [`[Documentation](<${docs}>)`] : [];
  return [`**${asMarkdown(title)}**`, ...paragraphs.map(asMarkdown), ...link].join('\n\n');
}

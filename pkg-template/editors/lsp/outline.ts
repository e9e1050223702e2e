// The file's shape: semantic tokens, folding and symbols.
import type { Token } from 'robotlens/tools';
import {
  type DocumentSymbol,
  type FoldingRange,
  type SemanticTokens,
  SemanticTokensBuilder,
  SymbolKind,
} from 'vscode-languageserver';
import type { OpenFile } from './open-file.js';

/** Only the protocol's own types, which every theme colours. What is wrong stays plain, under its diagnostic. */
const TYPES: Partial<Record<Token['kind'], string>> = {
  comment: 'comment',
  'user-agent': 'keyword',
  allow: 'function',
  disallow: 'keyword',
  directive: 'property',
  agent: 'type',
  path: 'string',
  wildcard: 'regexp',
  escape: 'regexp',
  url: 'string',
  number: 'number',
  value: 'string',
};
export const LEGEND = { tokenTypes: [...new Set(Object.values(TYPES))], tokenModifiers: [] };

export function semanticTokens({ session, lines }: OpenFile): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { from, to, kind } of session?.tokens() ?? []) {
    const [type, { line, character }] = [TYPES[kind], lines.position(from)];
    if (type) builder.push(line, character, to - from, LEGEND.tokenTypes.indexOf(type), 0);
  }
  return { data: builder.build().data };
}

export function foldingRanges({ session, lines }: OpenFile): FoldingRange[] {
  return (session?.groups() ?? [])
    .map(({ from, to }) => ({ startLine: lines.position(from).line, endLine: lines.position(to).line }))
    .filter(({ startLine, endLine }) => startLine < endLine);
}

export function symbols({ session, lines }: OpenFile): DocumentSymbol[] {
  return (session?.groups() ?? []).map(({ from, to, names }) => ({
    // Every name, so that searching the symbols finds a crawler. Clients refuse an empty one.
    name: names.filter((name) => name.trim()).join(', ') || '(no name)',
    kind: SymbolKind.Namespace,
    range: lines.range({ from, to }),
    selectionRange: lines.range({ from, to: Math.min(lines.endOfLine(from), to) }),
  }));
}

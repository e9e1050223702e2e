// What shows beside and over the text: counts, hover and completion.
import type { Hover, Session } from 'robotlens/tools';
import * as Lsp from 'vscode-languageserver';
import { COMPLETION_ICONS, asMarkdown, hoverMarkdown, rankText } from '../assist.js';
import { countsIn, formatCount } from '../marks.js';
import type { OpenFile } from './open-file.js';
import { TEMPLATE_NOTE } from './report.js';

const EXAMPLES = 5;

/** How a client wants its hovers written. */
export interface Markup {
  kind: Lsp.MarkupKind;
  hover(found: Hover): string;
  url(url: string): string;
}

export const MARKDOWN: Markup = {
  kind: Lsp.MarkupKind.Markdown,
  hover: hoverMarkdown,
  url: (url) => (/[`\r\n]/.test(url) ? asMarkdown(url.replace(/\s/g, ' ')) : `\`${url}\``),
};
const PLAIN: Markup = {
  kind: Lsp.MarkupKind.PlainText,
  hover: ({ title, paragraphs, docs }) => [title, ...paragraphs, docs].filter(Boolean).join('\n\n'),
  url: (url) => url.replace(/\s/g, ' '),
};

/** Neovim asks for Markdown, but shows the backslash of every escape. */
export function markupFor({ clientInfo, capabilities }: Lsp.InitializeParams): Markup {
  const takesMarkdown = capabilities.textDocument?.hover?.contentFormat?.includes(MARKDOWN.kind) ?? true;
  return takesMarkdown && clientInfo?.name !== 'Neovim' ? MARKDOWN : PLAIN;
}

/** By line, the first URLs that it decides and how many more there are. */
function examplesIn(session: Session, markup: Markup): (line: number) => string {
  const [{ line: lines }, { urls }] = [session.verdicts(), session];
  const found: { first: string[]; count: number }[] = [];
  lines.forEach((line, i) => {
    if (line === 0) return;
    const entry = (found[line] ??= { first: [], count: 0 });
    if (entry.count++ < EXAMPLES) entry.first.push(urls[i]!);
  });
  return (line) => {
    const { first = [], count = 0 } = found[line] ?? {};
    const more = count > EXAMPLES ? [`and ${formatCount(count - EXAMPLES)} more`] : [];
    return [...first.map(markup.url), ...more].map((item) => `- ${item}`).join('\n');
  };
}

export function inlayHints(
  { judge, template, lines }: OpenFile,
  range: Lsp.Range,
  markup: Markup,
): Lsp.InlayHint[] {
  const { from, to } = lines.offsets(range);
  const counts = judge ? countsIn(judge, from, to) : [];
  const examples = counts.length > 0 ? examplesIn(judge!, markup) : () => '';
  const hints = counts.map(({ at, line, label }): Lsp.InlayHint => {
    const list = examples(line);
    return {
      position: lines.position(lines.endOfLine(at)),
      label,
      paddingLeft: true,
      ...(list && { tooltip: { kind: markup.kind, value: list } }),
    };
  });
  const end = template && lines.endOfLine(template.ranges[0]!.from);
  if (end === null || end < from || end > to) return hints;
  const [label, tooltip] = judge
    ? ['template lines are not checked', 'Audit the built site to check what they become.']
    : ['template: URLs are not counted', TEMPLATE_NOTE];
  return [...hints, { position: lines.position(end), label, tooltip, paddingLeft: true }];
}

export function hover(file: OpenFile, position: Lsp.Position, markup: Markup): Lsp.Hover | null {
  const { session, judge, lines, template } = file;
  const at = lines.offset(position);
  const found = session?.hover(at);
  if (!found || template?.ranges.some(({ from, to }) => from <= at && at <= to)) return null;
  const [rule] = judge ? countsIn(judge, found.from, found.from) : [];
  const isRule = () => session!.tokens(at, at).some(({ kind }) => kind === 'allow' || kind === 'disallow');
  const said = !judge && isRule() ? { ...found, paragraphs: [TEMPLATE_NOTE] } : found;
  const parts = [markup.hover(said), rule && examplesIn(judge!, markup)(rule.line)];
  return {
    range: lines.range(found),
    contents: { kind: markup.kind, value: parts.filter(Boolean).join('\n\n') },
  };
}

export function completions({ session, lines }: OpenFile, position: Lsp.Position): Lsp.CompletionList {
  const at = lines.offset(position);
  const items = (session?.complete(at) ?? []).map((item, rank) => ({
    label: item.label,
    detail: item.detail,
    kind: Lsp.CompletionItemKind[COMPLETION_ICONS[item.kind]],
    textEdit: lines.edit(item),
    // The session has filtered and ranked them, so all must match equally well.
    filterText: lines.text.slice(item.from, at) || item.label,
    sortText: rankText(rank),
  }));
  return { items, isIncomplete: true };
}

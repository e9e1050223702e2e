// What shows beside and over the text: counts, hover and completion.
import type { Session } from 'robotlens/tools';
import * as Lsp from 'vscode-languageserver';
import { COMPLETION_ICONS, asMarkdown, hoverMarkdown, rankText } from '../assist.js';
import { countsIn, formatCount } from '../marks.js';
import type { OpenFile } from './open-file.js';
import { TEMPLATE_NOTE } from './report.js';

const EXAMPLES = 5;

/** By line, the first URLs that it decides and how many more there are, in Markdown. */
function examplesIn(session: Session): (line: number) => string {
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
    return [...first.map(asCode), ...more].map((item) => `- ${item}`).join('\n');
  };
}

/** Clients that show Markdown as it is written would show every escape in a URL. */
const asCode = (url: string) => (/[`\r\n]/.test(url) ? asMarkdown(url.replace(/\s/g, ' ')) : `\`${url}\``);

const markdown = (value: string) => ({ kind: Lsp.MarkupKind.Markdown, value });

export function inlayHints({ judge, template, lines }: OpenFile, range: Lsp.Range): Lsp.InlayHint[] {
  const { from, to } = lines.offsets(range);
  const counts = judge ? countsIn(judge, from, to) : [];
  const examples = counts.length > 0 ? examplesIn(judge!) : () => '';
  const hints = counts.map(({ at, line, label }): Lsp.InlayHint => {
    const list = examples(line);
    return {
      position: lines.position(lines.endOfLine(at)),
      label,
      paddingLeft: true,
      ...(list && { tooltip: markdown(list) }),
    };
  });
  const end = template && lines.endOfLine(template.ranges[0]!.from);
  if (end === null || end < from || end > to) return hints;
  const [label, tooltip] = judge
    ? ['template lines are not checked', 'Audit the built site to check what they become.']
    : ['template: URLs are not counted', TEMPLATE_NOTE];
  return [...hints, { position: lines.position(end), label, tooltip, paddingLeft: true }];
}

export function hover(file: OpenFile, position: Lsp.Position): Lsp.Hover | null {
  const { session, judge, lines, template } = file;
  const at = lines.offset(position);
  const found = session?.hover(at);
  if (!found || template?.ranges.some(({ from, to }) => from <= at && at <= to)) return null;
  const [rule] = judge ? countsIn(judge, found.from, found.from) : [];
  const isRule = () => session!.tokens(at, at).some(({ kind }) => kind === 'allow' || kind === 'disallow');
  const said = !judge && isRule() ? { ...found, paragraphs: [TEMPLATE_NOTE] } : found;
  const parts = [hoverMarkdown(said), rule && examplesIn(judge!)(rule.line)];
  return { range: lines.range(found), contents: markdown(parts.filter(Boolean).join('\n\n')) };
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

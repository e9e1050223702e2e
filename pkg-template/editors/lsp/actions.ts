// Whatever changes the text: quick fixes, fix-all, blocking by purpose, and formatting.
import { type Edit, type Fix, type Range, amend, fix, format, overview } from 'robotlens/tools';
import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { lintSettingsOf } from '../../project/settings.js';
import { touching } from '../findings.js';
import { fixLabel } from '../mirror.js';
import { diagnosticIn } from './diagnostics.js';
import { editBetween } from './lines.js';
import type { OpenFile } from './open-file.js';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.robotlens`;
export const ACTION_KINDS = [CodeActionKind.QuickFix, FIX_ALL, CodeActionKind.RefactorRewrite];

/** What an action needs to work out its edit once it is chosen. */
export interface Amending {
  uri: string;
  version: number;
  verb: 'block' | 'unblock';
  purpose: string;
}

function workspaceEdit(file: OpenFile, edits: Edit[], client: ClientCapabilities): WorkspaceEdit {
  const { uri, version } = file;
  const textEdits = edits.map((edit) => file.lines.edit(edit));
  // With a version, the client refuses the edits if the text has changed meanwhile.
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits: textEdits }] }
    : { changes: { [uri]: textEdits } };
}

/** Whether each of the parts stands in the text as whole lines, in this order. */
function holdsLines(text: string, parts: string[]): boolean {
  const lines = `\n${text}\n`.replace(/[\r\ufeff]/g, '\n');
  let at = 0;
  return parts.every((part) => {
    const found = lines.indexOf(`\n${part}\n`.replace(/[\r\ufeff]/g, '\n'), at);
    at = found + part.length + 1;
    return found >= 0;
  });
}

/** The edit that a rewrite of the whole text comes to. There is none if it would change a template's own lines. */
function rewritten({ judge, lines, template }: OpenFile, rewrite: (text: string) => string): Edit[] {
  if (!judge) return [];
  const { text } = lines;
  const ranges = [...(template?.ranges ?? [])];
  // Front matter is no part of the built file, and must stay first.
  const front = template?.hasFrontMatter ? ranges.shift()!.to : undefined;
  const start = front === undefined ? 0 : front + (text.startsWith('\r\n', front) ? 2 : 1);
  if (start > text.length) return [];
  const body = rewrite(text.slice(start));
  const edit = editBetween(text, text.slice(0, start) + body);
  const tagLines = ranges.map(({ from, to }) => text.slice(from, to));
  return holdsLines(body, tagLines) && (edit.from < edit.to || edit.insert) ? [edit] : [];
}

export const formatting = (file: OpenFile): TextEdit[] =>
  rewritten(file, format).map((edit) => file.lines.edit(edit));

/** A terminal editor's cursor rests at the start of a line, so a person who asks there means the line's findings. */
function rangeMeant({ lines, diagnostics }: OpenFile, { range, context }: CodeActionParams): Range {
  const exact = lines.offsets(range);
  if (context.triggerKind !== CodeActionTriggerKind.Invoked || touching(diagnostics, exact).length > 0)
    return exact;
  return {
    from: lines.offset({ line: range.start.line, character: 0 }),
    to: Math.max(exact.to, lines.endOfLine(exact.from)),
  };
}

function quickFixes(file: OpenFile, params: CodeActionParams, client: ClientCapabilities): CodeAction[] {
  const range = rangeMeant(file, params);
  // A finding that was carried over an edit has no fixes until it is proved again.
  if (touching(file.diagnostics, range).some(({ fixes }) => fixes.length === 0)) file.prove();
  const touched = touching(file.diagnostics, range).map((found) => ({
    found,
    diagnostics: [diagnosticIn(file.lines, found)],
  }));
  const action = ({ title, edits }: Fix) => ({
    title,
    kind: CodeActionKind.QuickFix,
    edit: workspaceEdit(file, edits, client),
  });
  // An effect is proved for the text as it stands, which a template's tags would change.
  const proof = (one: Fix) => file.judge && { title: fixLabel(one), isPreferred: one.safe };
  const mends = touched.flatMap(({ found, diagnostics }) =>
    found.fixes.map((one) => ({ ...action(one), ...proof(one), diagnostics })),
  );
  const ignores = touched.flatMap(({ found, diagnostics }) => {
    const one = found !== file.encoding && file.mirror.ignoreFix(found);
    return one ? [{ ...action(one), diagnostics }] : [];
  });
  return [...mends, ...ignores];
}

function fixAll(file: OpenFile, client: ClientCapabilities): CodeAction[] {
  const { urls, settings } = file.project;
  const edits = rewritten(file, (text) =>
    fix(text, { ...lintSettingsOf(settings), urls, origin: settings.origin }),
  );
  if (edits.length === 0) return [];
  return [
    {
      title: 'Apply every safe fix (changes no verdict)',
      kind: FIX_ALL,
      edit: workspaceEdit(file, edits, client),
    },
  ];
}

/** Throws with the reason if the change cannot be made. */
export function withAmendment(file: OpenFile, action: CodeAction, client: ClientCapabilities): CodeAction {
  const { version, verb, purpose } = action.data as Amending;
  if (version !== file.version) throw new Error('The file has changed. Choose the action again.');
  const edits = rewritten(file, (text) => amend(text, { [verb]: [`@${purpose}`] }));
  if (edits.length === 0)
    throw new Error(
      file.template
        ? 'That would change lines of the template. Make the change by hand.'
        : 'There is nothing to change.',
    );
  return { ...action, edit: workspaceEdit(file, edits, client) };
}

function amendments(file: OpenFile, client: ClientCapabilities): CodeAction[] {
  if (!file.judge) return [];
  const { uri, version } = file;
  const actions = overview(file.lines.text).purposes.flatMap(({ purpose, label, blocked, total }) => {
    const action = (title: string, verb: Amending['verb']): CodeAction => ({
      title: `${title} ${label}`,
      kind: CodeActionKind.RefactorRewrite,
      data: { uri, version, verb, purpose } satisfies Amending,
    });
    return [
      ...(blocked < total ? [action('Block', 'block')] : []),
      ...(blocked > 0 ? [action('Unblock', 'unblock')] : []),
    ];
  });
  const resolved = (action: CodeAction) => {
    try {
      return [withAmendment(file, action, client)];
    } catch {
      // What cannot be done is not offered.
      return [];
    }
  };
  const canWait =
    !file.template && client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  // One trial shows whether the file can be amended at all. A web page cannot.
  return canWait && actions.slice(0, 1).flatMap(resolved).length > 0 ? actions : actions.flatMap(resolved);
}

export function codeActions(
  file: OpenFile,
  params: CodeActionParams,
  client: ClientCapabilities,
): CodeAction[] {
  const { only, triggerKind } = params.context;
  // Clients ask whenever the cursor moves. What concerns the whole file waits until a person asks.
  const wants = (kind: string) =>
    only
      ? only.some((asked) => `${kind}.`.startsWith(`${asked}.`))
      : kind === CodeActionKind.QuickFix || triggerKind !== CodeActionTriggerKind.Automatic;
  return [
    ...(wants(CodeActionKind.QuickFix) ? quickFixes(file, params, client) : []),
    ...(wants(FIX_ALL) ? fixAll(file, client) : []),
    ...(wants(CodeActionKind.RefactorRewrite) ? amendments(file, client) : []),
  ];
}

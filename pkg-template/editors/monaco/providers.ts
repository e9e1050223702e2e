// Completion, hover, quick fixes and formatting.
import type { IDisposable, languages } from 'monaco-editor';
import { format, type Fix, type Hover } from 'robotlens/tools';
import { fixLabel } from '../mirror.js';
import { LANGUAGE, offsetsIn, rangeIn, type Model, type Monaco } from './api.js';
import type { OpenFile } from './open-file.js';

const ICONS = { directive: 'Keyword', crawler: 'Class', path: 'Folder' } as const;

/** Monaco reads hovers as Markdown, where any ASCII punctuation can be escaped. */
const asMarkdown = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function hoverContents({ title, paragraphs, docs }: Hover) {
  const link = docs ? [`[Documentation](<${docs}>)`] : [];
  return [{ value: [`**${asMarkdown(title)}**`, ...paragraphs.map(asMarkdown), ...link].join('\n\n') }];
}

function fixAction(model: Model, fix: Fix): languages.CodeAction {
  // With a version, Monaco refuses the edits if the text has changed meanwhile.
  const target = { resource: model.uri, versionId: model.getVersionId() };
  return {
    title: fixLabel(fix),
    kind: 'quickfix',
    isPreferred: fix.safe,
    edit: {
      edits: fix.edits.map((edit) => ({
        ...target,
        textEdit: { range: rangeIn(model, edit), text: edit.insert },
      })),
    },
  };
}

export function registerProviders({ languages }: Monaco, fileOf: (model: Model) => OpenFile): IDisposable[] {
  return [
    languages.registerCompletionItemProvider(LANGUAGE, {
      triggerCharacters: ['/'],
      provideCompletionItems(model, position) {
        const at = model.getOffsetAt(position);
        const found = fileOf(model).mirror.current?.complete(at) ?? [];
        const suggestions = found.map((item, rank) => ({
          label: { label: item.label, description: item.detail },
          kind: languages.CompletionItemKind[ICONS[item.kind]],
          insertText: item.insert,
          range: rangeIn(model, item),
          // The session has filtered and ranked them, so all must match equally well.
          filterText: model.getValueInRange(rangeIn(model, { from: item.from, to: at })),
          sortText: String(rank).padStart(6, '0'),
        }));
        return { suggestions, incomplete: true };
      },
    }),
    languages.registerHoverProvider(LANGUAGE, {
      provideHover(model, position) {
        const hover = fileOf(model).mirror.current?.hover(model.getOffsetAt(position));
        return hover && { range: rangeIn(model, hover), contents: hoverContents(hover) };
      },
    }),
    languages.registerDocumentFormattingEditProvider(LANGUAGE, {
      provideDocumentFormattingEdits(model) {
        const session = fileOf(model).mirror.current;
        // Monaco narrows this down to the characters that differ.
        return session ? [{ range: model.getFullModelRange(), text: format(session.text) }] : [];
      },
    }),
    languages.registerCodeActionProvider(LANGUAGE, {
      provideCodeActions(model, range) {
        const { from, to } = offsetsIn(model, range);
        const { diagnostics, mirror } = fileOf(model);
        const touched = diagnostics.filter((found) => found.from <= to && found.to >= from);
        const mends = touched.flatMap(({ fixes }) => fixes.map((fix) => fixAction(model, fix)));
        // Auto Fix applies a preferred action unasked, and must never hide a finding.
        const ignores = touched
          .flatMap((found) => mirror.ignoreFix(found) ?? [])
          .map((fix) => ({ ...fixAction(model, fix), title: fix.title, isPreferred: false }));
        return { actions: [...mends, ...ignores], dispose() {} };
      },
    }),
  ];
}

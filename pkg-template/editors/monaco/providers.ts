// Completion, hover, quick fixes and formatting.
import type { IDisposable, languages } from 'monaco-editor';
import { format, type Fix } from 'robotlens/tools';
import { COMPLETION_ICONS, hoverMarkdown, rankText } from '../assist.js';
import { touching } from '../findings.js';
import { fixLabel } from '../mirror.js';
import { LANGUAGE, offsetsIn, rangeIn, type Model, type Monaco } from './api.js';
import type { OpenFile } from './open-file.js';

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
          kind: languages.CompletionItemKind[COMPLETION_ICONS[item.kind]],
          insertText: item.insert,
          range: rangeIn(model, item),
          // The session has filtered and ranked them, so all must match equally well.
          filterText: model.getValueInRange(rangeIn(model, { from: item.from, to: at })),
          sortText: rankText(rank),
        }));
        return { suggestions, incomplete: true };
      },
    }),
    languages.registerHoverProvider(LANGUAGE, {
      provideHover(model, position) {
        const hover = fileOf(model).mirror.current?.hover(model.getOffsetAt(position));
        return hover && { range: rangeIn(model, hover), contents: [{ value: hoverMarkdown(hover) }] };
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
        const { diagnostics, mirror } = fileOf(model);
        const touched = touching(diagnostics, offsetsIn(model, range));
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

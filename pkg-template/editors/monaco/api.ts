import type { Range } from 'robotlens/tools';
import type * as Api from 'monaco-editor';

export type Monaco = Pick<typeof Api, 'editor' | 'languages' | 'MarkerSeverity'>;
export type Model = Api.editor.ITextModel;

export const LANGUAGE = 'robots-txt';

export function rangeIn(model: Model, { from, to }: Range): Api.IRange {
  const [start, end] = [model.getPositionAt(from), model.getPositionAt(to)];
  return {
    startLineNumber: start.lineNumber,
    startColumn: start.column,
    endLineNumber: end.lineNumber,
    endColumn: end.column,
  };
}

export function offsetsIn(model: Model, range: Api.IRange): Range {
  return {
    from: model.getOffsetAt({ lineNumber: range.startLineNumber, column: range.startColumn }),
    to: model.getOffsetAt({ lineNumber: range.endLineNumber, column: range.endColumn }),
  };
}

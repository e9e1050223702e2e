// Something that is wrong, with its place in a file.
import { type Diagnostic, type Fix, type Severity, textOf } from 'robotlens/tools';

export interface Finding {
  file: string;
  line?: number | undefined;
  column?: number;
  severity: Severity;
  code: string;
  message: string;
  /** The text of the line, and how many of its characters are at fault. */
  source?: { text: string; length: number };
  fixes?: Fix[];
}

/** The source stays out of JSON, where one long line would be repeated for each of its findings. */
export const withSource = <T extends Finding>(finding: T, source: Finding['source']): T =>
  Object.defineProperty(finding, 'source', { value: source });

export function findingsOf(file: string, bytes: Uint8Array, diagnostics: Diagnostic[]): Finding[] {
  if (diagnostics.length === 0) return [];
  const whole = textOf(bytes);
  const lines = [...whole.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
  return diagnostics.map(({ line, from, to, severity, code, message, fixes }) => {
    const { 1: text = '', index = 0 } = lines[line - 1] ?? lines.at(-1)!;
    const [column, source] = [Math.max(from - index, 0) + 1, { text, length: to - from }];
    return withSource({ file, line, column, severity, code, message, fixes }, source);
  });
}

export function summaryOf(findings: readonly Finding[]) {
  const total = (level: Severity) => findings.filter(({ severity }) => severity === level).length;
  return { errors: total('error'), warnings: total('warning'), hints: total('info') };
}

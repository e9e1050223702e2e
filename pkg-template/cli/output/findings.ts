// The findings of `lint`, `format --check` and `audit`, in each format.
import { type Diagnostic, type Fix, type Severity, severityNames, textOf } from 'robotlens/tools';
import type { Format } from '../arguments.js';
import { Exit } from '../exit.js';
import { annotation } from './annotations.js';
import { excerpt } from './excerpt.js';
import { annotateNotes, paint, print, printEach, printJson } from './streams.js';
import { count, printable } from './text.js';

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

const SEVERITIES = ['error', 'warning', 'info'] as const;
const COLORS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

export function findingsOf(file: string, bytes: Uint8Array, diagnostics: Diagnostic[]): Finding[] {
  if (diagnostics.length === 0) return [];
  const whole = textOf(bytes);
  const lines = [...whole.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
  return diagnostics.map(({ line, from, to, severity, code, message, fixes }) => {
    const { 1: text = '', index = 0 } = lines[line - 1] ?? lines.at(-1)!;
    const [column, source] = [Math.max(from - index, 0) + 1, { text, length: to - from }];
    return { file, line, column, severity, code, message, source, fixes };
  });
}

function asText({ file, line, column, severity, code, message, source, fixes = [] }: Finding): string {
  const place = paint('bold', printable([file, line, column].filter(Boolean).join(':')));
  const color = COLORS[severity];
  let text = `${place}: ${paint(color, severityNames[severity])}: ${printable(message)} ${paint('dim', `[${code}]`)}\n`;
  if (!source) return text;
  const { shown, indent, carets } = excerpt(source.text, column! - 1, source.length);
  const margin = ' '.repeat(String(line).length + 2);
  text += ` ${line} | ${shown}\n${margin}| ${indent}${paint(color, carets)}\n`;
  const [fix] = fixes;
  if (fix)
    text += `${margin}= ${fix.safe && fix.bulk ? 'safe fix' : 'fix'}: ${printable(`${fix.title} (${fix.effect.text})`)}\n`;
  return `${text}\n`;
}

const asAnnotation = ({ file, line, column, severity, code, message }: Finding) =>
  annotation(severity === 'info' ? 'notice' : severity, message, { file, line, col: column, title: code });

interface Report {
  format: Format;
  /** Whether warnings fail too. */
  strict?: boolean | undefined;
  /** What was looked at, such as "2 files". */
  scope: string;
  /** More to show before the summary, and more fields for JSON. */
  details?: { text: string; fields: object };
}

export async function report(findings: Finding[], { format, strict, scope, details }: Report): Promise<Exit> {
  const total = (level: Severity) => findings.filter(({ severity }) => severity === level).length;
  const [errors, warnings, hints] = [total('error'), total('warning'), total('info')];
  if (format === 'json') {
    const listed = findings.map((finding) => ({ ...finding, source: undefined }));
    await printJson({ findings: listed, ...details?.fields, summary: { errors, warnings, hints } });
  } else {
    if (format === 'github') await annotateNotes();
    await printEach(findings, format === 'github' ? asAnnotation : asText);
    const totals = SEVERITIES.map((level) => count(total(level), severityNames[level]));
    const found = totals.filter((text) => !text.startsWith('0')).join(', ') || 'No problems';
    const gap = details && findings.length > 0 && !findings.at(-1)!.source ? '\n' : '';
    await print(`${gap}${details?.text ?? ''}${found} in ${scope}.\n`);
  }
  return errors > 0 || (strict && warnings > 0) ? Exit.Finding : Exit.Fine;
}

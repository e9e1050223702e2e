// The findings of `lint`, `format --check` and `audit`, in each format.
import { severityNames } from 'robotlens/tools';
import { type Finding, summaryOf } from '../../project/findings.js';
import type { ReportFormat } from '../arguments.js';
import { Exit } from '../exit.js';
import { annotation } from './annotations.js';
import { excerpt } from './excerpt.js';
import { annotateNotes, paint, print, printEach, printJson } from './streams.js';
import { count, printable } from './text.js';

const COLORS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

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
  format: ReportFormat;
  /** Whether warnings fail too. */
  strict?: boolean | undefined;
  /** What was looked at, such as "2 files". */
  scope: string;
  /** More to show before the summary, and more fields for JSON. */
  details?: { text: string; fields: object };
}

export async function report(findings: Finding[], { format, strict, scope, details }: Report): Promise<Exit> {
  const summary = summaryOf(findings);
  const { errors, warnings, hints } = summary;
  if (format === 'json') {
    await printJson({ findings, ...details?.fields, summary });
  } else if (format === 'sarif') await print(await (await import('./sarif.js')).sarifOf(findings));
  else {
    if (format === 'github') await annotateNotes();
    await printEach(findings, format === 'github' ? asAnnotation : asText);
    const totals = [
      count(errors, severityNames.error),
      count(warnings, severityNames.warning),
      count(hints, severityNames.info),
    ];
    const found = totals.filter((text) => !text.startsWith('0')).join(', ') || 'No problems';
    const gap = details && findings.length > 0 && !findings.at(-1)!.source ? '\n' : '';
    await print(`${gap}${details?.text ?? ''}${found} in ${scope}.\n`);
  }
  return errors > 0 || (strict && warnings > 0) ? Exit.Finding : Exit.Fine;
}

import { fix, lint } from 'robotlens/tools';
import {
  FLAG,
  LINT_OPTIONS,
  LIST_OPTIONS,
  VALUE,
  formatOf,
  lintSettings,
  readArguments,
  usageError,
} from '../arguments.js';
import type { Exit } from '../exit.js';
import { countUncheckable } from '../input/checkable.js';
import { readRobots } from '../input/robots-file.js';
import { type Finding, findingsOf, report } from '../output/findings.js';
import { checkRewritable, replaceFile } from '../output/replace.js';
import { complain, progress } from '../output/streams.js';
import { count, printable } from '../output/text.js';

const OPTIONS = { ...LINT_OPTIONS, ...LIST_OPTIONS, fix: FLAG, unsafe: FLAG, format: VALUE };

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('lint', args, OPTIONS);
  const [format, settings] = [formatOf(values.format), lintSettings(values)];
  if (names.length === 0) throw usageError('lint', 'Name a robots.txt file.');
  if (values.unsafe && !values.fix) throw usageError('lint', '--unsafe needs --fix.');
  if (values.fix) checkRewritable(names, '--fix');

  // All are read first, so that a wrong name stops the run before anything is rewritten.
  const files = [];
  for (const name of names) files.push(await readRobots(name));
  const lists =
    values.urls &&
    (await (await import('../input/urls-option.js')).readLists(values.urls, values.column, names));

  const findings: Finding[][] = [];
  for (const file of files) {
    progress(() => `Linting ${file.label}`);
    const options = { ...settings, urls: lists?.urls, origin: values.origin ?? file.origin };
    if (lists) countUncheckable(lists.urls, options.origin);
    const bytes = values.fix ? fix(file.bytes, { ...options, unsafe: values.unsafe === true }) : file.bytes;
    if (Buffer.compare(bytes, file.bytes) !== 0) {
      await replaceFile(file.label, bytes);
      complain(`Fixed ${printable(file.label)}\n`);
    }
    findings.push(findingsOf(file.label, bytes, lint(bytes, options)));
  }
  return report(findings.flat(), { format, strict: values.strict, scope: count(files.length, 'file') });
}

import { fixWithAccount, lint } from 'robotlens/tools';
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
import { lintSettingsOf, overruled } from '../../project/settings.js';
import { settingsFor } from '../input/settings.js';
import { Exit } from '../exit.js';
import { countUncheckable } from '../input/checkable.js';
import { readRobots } from '../input/robots-file.js';
import { findingsOf } from '../../project/findings.js';
import { report } from '../output/findings.js';
import { tryEach } from '../output/outcome.js';
import { checkRewritable, replaceFile } from '../output/replace.js';
import { complain, progress } from '../output/streams.js';
import { filesRead, printable } from '../output/text.js';

const OPTIONS = { ...LINT_OPTIONS, ...LIST_OPTIONS, fix: FLAG, unsafe: FLAG, format: VALUE };

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('lint', args, OPTIONS);
  const [format, flags] = [formatOf(values.format), lintSettings(values)];
  if (names.length === 0) throw usageError('lint', 'Name a robots.txt file.');
  if (values.unsafe && !values.fix) throw usageError('lint', '--unsafe needs --fix.');
  if (values.fix) checkRewritable(names, '--fix');

  const files = await tryEach(names, (name) => readRobots(name, { willLint: true, willRewrite: values.fix }));
  const readLists = async (lists: string[] | undefined) =>
    lists?.length
      ? (await import('../input/urls-option.js')).readLists(lists, values.column, names)
      : undefined;
  const named = await readLists(values.urls);

  const findings = await tryEach(files, async (file) => {
    progress(() => `Linting ${file.label}`);
    const settings = await settingsFor(file.label, values);
    const lists = named ?? (await readLists(settings.urls));
    const origin = values.origin ?? file.origin ?? settings.origin;
    const options = { ...lintSettingsOf(overruled(settings, flags)), urls: lists?.urls, origin };
    if (lists) countUncheckable(lists.urls, origin);
    const fixed = values.fix
      ? fixWithAccount(file.bytes, { ...options, unsafe: values.unsafe === true })
      : undefined;
    const bytes = fixed?.text ?? file.bytes;
    if (fixed && Buffer.compare(bytes, file.bytes) !== 0) {
      await replaceFile(file.label, bytes);
      complain(`Fixed ${printable(file.label)}. ${fixed.summary}\n`);
    }
    return findingsOf(file.label, bytes, lint(bytes, options));
  });
  if (findings.length === 0) return Exit.CouldNotCheck;
  return report(findings.flat(), {
    format,
    strict: values.strict,
    scope: filesRead(findings.length, names.length),
  });
}

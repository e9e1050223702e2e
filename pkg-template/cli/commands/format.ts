import { format, textOf } from 'robotlens/tools';
import { FETCH_OPTIONS, FLAG, VALUE, formatOf, readArguments, usageError } from '../arguments.js';
import { Exit } from '../exit.js';
import { readRobots } from '../input/robots-file.js';
import { type Finding, report } from '../output/findings.js';
import { tryEach } from '../output/outcome.js';
import { checkRewritable, replaceFile } from '../output/replace.js';
import { print } from '../output/streams.js';
import { filesRead, printable } from '../output/text.js';

const unformatted = (file: string): Finding => ({
  file,
  severity: 'error',
  code: 'not-formatted',
  message: 'The file is not formatted. Run "robotlens format --write" on it.',
});

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('format', args, {
    ...FETCH_OPTIONS,
    check: FLAG,
    write: FLAG,
    format: VALUE,
  });
  const reportFormat = formatOf(values.format);
  if (names.length === 0) throw usageError('format', 'Name a robots.txt file.');
  if (values.check && values.write) throw usageError('format', 'Use --check or --write, not both.');
  if (values.format && !values.check) throw usageError('format', '--format needs --check.');
  if (names.length > 1 && !values.check && !values.write)
    throw usageError('format', 'Several files need --check or --write.');
  if (values.write) checkRewritable(names, '--write');

  const files = await tryEach(names, async (name) => {
    const { label, bytes } = await readRobots(name, { willRewrite: values.write });
    const formatted = format(bytes);
    return { label, formatted, differs: Buffer.compare(formatted, bytes) !== 0 };
  });
  if (files.length === 0) return Exit.CouldNotCheck;
  const changed = files.filter(({ differs }) => differs);
  if (values.check) {
    const findings = changed.map(({ label }) => unformatted(label));
    return report(findings, { format: reportFormat, scope: filesRead(files.length, names.length) });
  }
  if (values.write) {
    await tryEach(changed, async ({ label, formatted }) => {
      await replaceFile(label, formatted);
      await print(`Formatted ${printable(label)}\n`);
    });
    return Exit.Fine;
  }
  // A file or a pipe gets the exact bytes, and a terminal gets what is safe to show.
  const { formatted } = files[0]!;
  await print(
    process.stdout.isTTY
      ? textOf(formatted)
          .replace(/\r\n?/g, '\n')
          .replace(/[^\t\n]+/g, printable)
      : formatted,
  );
  return Exit.Fine;
}

import { format } from 'robotlens/tools';
import { readArguments } from '../arguments.js';
import { Exit } from '../exit.js';
import { readRobots } from '../input/robots-file.js';
import { printFile } from '../output/file.js';
import { type Finding } from '../../project/findings.js';
import { report } from '../output/findings.js';
import { tryEach } from '../output/outcome.js';
import { replaceFile } from '../output/replace.js';
import { print } from '../output/streams.js';
import { filesRead, printable } from '../output/text.js';
import { REWRITE_OPTIONS, checkRewriteOptions } from '../rewrite-options.js';

const unformatted = (file: string): Finding => ({
  file,
  severity: 'error',
  code: 'not-formatted',
  message: 'The file is not formatted. Run "robotlens format --write" on it.',
});

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('format', args, REWRITE_OPTIONS);
  const reportFormat = checkRewriteOptions('format', names, values);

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
  await printFile(files[0]!.formatted);
  return Exit.Fine;
}

// The options of the subcommands that print, rewrite or check a file.
import { FETCH_OPTIONS, FLAG, type ReportFormat, VALUE, formatOf, usageError } from './arguments.js';
import { checkRewritable } from './output/replace.js';

export const REWRITE_OPTIONS = { ...FETCH_OPTIONS, check: FLAG, write: FLAG, format: VALUE };

interface Values {
  check?: boolean | undefined;
  write?: boolean | undefined;
  format?: string | undefined;
}

/** Gives the format of the report of `--check`. */
export function checkRewriteOptions(
  command: string,
  files: string[],
  { check, write, format }: Values,
): ReportFormat {
  const reportFormat = formatOf(format);
  if (files.length === 0) throw usageError(command, 'Name a robots.txt file.');
  if (check && write) throw usageError(command, 'Use --check or --write, not both.');
  if (format && !check) throw usageError(command, '--format needs --check.');
  if (files.length > 1 && !check && !write)
    throw usageError(command, 'Several files need --check or --write.');
  if (write) checkRewritable(files, '--write');
  return reportFormat;
}

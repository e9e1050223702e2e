import { type Amended, amendWithAccount, expandCrawlers, identify } from 'robotlens/tools';
import { VALUE, VALUES, oneOf, readArguments, usageError } from '../arguments.js';
import { Exit } from '../exit.js';
import { about } from '../../project/errors.js';
import { readRobots } from '../input/robots-file.js';
import { someNames } from '../output/crawler-names.js';
import { printFile } from '../output/file.js';
import { type Finding } from '../../project/findings.js';
import { report } from '../output/findings.js';
import { tryEach } from '../output/outcome.js';
import { replaceFile } from '../output/replace.js';
import { noteSearchCost } from '../output/search-cost.js';
import { complain } from '../output/streams.js';
import { filesRead, printable, shellWord } from '../output/text.js';
import { REWRITE_OPTIONS, checkRewriteOptions } from '../rewrite-options.js';

const OPTIONS = {
  ...REWRITE_OPTIONS,
  block: VALUES,
  unblock: VALUES,
  search: VALUE,
  'ai-input': VALUE,
  'ai-train': VALUE,
};

const ANSWERS = { yes: true, no: false, unset: null };
const PREFERENCES = { search: 'search', aiInput: 'ai-input', aiTrain: 'ai-train' } as const;

function unamended(file: string, { blocked, unblocked }: Amended<unknown>): Finding {
  const faults = [
    blocked.length > 0 && `does not block ${someNames(blocked)}`,
    unblocked.length > 0 && `still blocks ${someNames(unblocked)}`,
  ];
  const fault = faults.filter(Boolean).join(', and ') || 'does not yet say what was asked';
  const message = `The file ${fault}. Run the same command with --write in place of --check.`;
  return { file, severity: 'error', code: 'not-amended', message };
}

/** Covers all that were asked for, since one that the file blocked already is no more obedient. */
function adviseServerRules(block: string[]): void {
  const deaf = expandCrawlers(block).filter((name) =>
    ['no', 'sometimes'].includes(identify(name)?.obeys ?? ''),
  );
  if (deaf.length === 0) return;
  const subject = deaf.length === 1 ? deaf[0]! : `${deaf.length} of the crawlers`;
  complain(
    `${printable(subject)} may ignore robots.txt. To refuse such requests at the server (nginx, apache or caddy), get its rules with:\n` +
      `  robotlens server-rules nginx ${printable(deaf.map(shellWord).join(' '))}\n`,
  );
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('amend', args, OPTIONS);
  const format = checkRewriteOptions('amend', names, values);
  const { block = [], unblock = [] } = values;
  const usage = Object.entries(PREFERENCES).flatMap(([field, option]) => {
    const answer = values[option];
    return answer === undefined
      ? []
      : [[field, ANSWERS[oneOf(`answer to --${option}`, answer, ['yes', 'no', 'unset'])]]];
  });
  if (block.length + unblock.length + usage.length === 0)
    throw usageError('amend', 'Say what to change, as with --block or --unblock.');
  const change = { block, unblock, usage: Object.fromEntries(usage) };

  const files = await tryEach(names, async (name) => {
    const { label, bytes } = await readRobots(name, { willRewrite: true });
    const amended = await about(label, () => amendWithAccount(bytes, change));
    const differs = Buffer.compare(amended.text, bytes) !== 0;
    if (values.check) return { label, amended, differs };
    if (!values.write) await printFile(amended.text);
    else if (differs) await replaceFile(label, amended.text);
    const reminder = differs && !values.write ? ' The result was printed, and the file is as it was.' : '';
    complain(`${printable(`${label}: ${amended.summary}`)}${reminder}\n`);
    return { label, amended, differs };
  });
  if (files.length === 0) return Exit.CouldNotCheck;
  if (values.check) {
    const findings = files
      .filter(({ differs }) => differs)
      .map(({ label, amended }) => unamended(label, amended));
    return report(findings, { format, scope: filesRead(files.length, names.length) });
  }
  const blocked = files.flatMap(({ amended }) => amended.blocked);
  noteSearchCost(blocked);
  if (blocked.length > 0) adviseServerRules(block);
  return Exit.Fine;
}

import { type Change, type Diff, type Rule, diff, textOf } from 'robotlens/tools';
import {
  FLAG,
  LIST_OPTIONS,
  VALUE,
  VALUES,
  agentsOf,
  formatOf,
  readArguments,
  usageError,
} from '../arguments.js';
import { Exit } from '../exit.js';
import { soundAgents } from '../input/agents.js';
import { countUncheckable } from '../input/checkable.js';
import { readRobots } from '../input/robots-file.js';
import { tryEach } from '../output/outcome.js';
import { annotateNotes, paint, print, printEach, printJson } from '../output/streams.js';
import { annotation, count, number, printable, ruleAt, verdictName } from '../output/text.js';

type Flip = Diff['flipped'][number];

/** A change or a flipped URL, as it is shown. */
interface Entry {
  agent: string;
  url: string;
  allowedAfter: boolean;
  line: number | undefined;
  grounds: string;
}

const quote = (rule: Rule | null, file: string) => ruleAt(rule?.line, rule && file.slice(rule.from, rule.to));

const ofChange = ({ agent, path, allowedAfter, before, after }: Change, texts: string[]): Entry => ({
  agent,
  url: path,
  allowedAfter,
  line: after?.line,
  grounds: `${quote(after, texts[1]!)}; before, ${quote(before, texts[0]!)}`,
});

const ofFlip = (flip: Flip): Entry => ({ ...flip, grounds: ruleAt(flip.line, null) });

async function printSection(title: string, entries: Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const width = entries.reduce((most, { agent }) => Math.max(most, agent.length), 0);
  await print(`${paint('bold', title)}\n`);
  await printEach(entries, ({ agent, url, allowedAfter, grounds }) => {
    const verdict = paint(allowedAfter ? 'green' : 'red', `now ${verdictName(allowedAfter)}`);
    return `  ${verdict}  ${printable(`${agent.padEnd(width)}  ${url}`)}  ${paint('dim', `(${printable(grounds)})`)}\n`;
  });
  await print('\n');
}

function summaryOf(
  { equivalent, changes, flipped }: Diff,
  agents: string[] | undefined,
  listed: number,
): string {
  const scope = agents ? printable(agents.join(', ')) : 'every crawler';
  if (equivalent === true) return `The files give the same verdict on every URL, for ${scope}.`;
  const flips = listed
    ? ` ${number(new Set(flipped.map(({ url }) => url)).size)} of ${count(listed, 'listed URL')} changed.`
    : '';
  if (equivalent === false)
    return `The files differ, with ${count(changes.length, 'kind')} of change.${flips}`;
  return `Could not tell whether the files differ: their patterns are too complex to compare in full.${flips}`;
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('diff', args, {
    ...LIST_OPTIONS,
    agent: VALUES,
    format: VALUE,
    strict: FLAG,
  });
  const [format, asked] = [formatOf(values.format), agentsOf(values.agent)];
  if (names.length !== 2) throw usageError('diff', 'Name two files, the old and the new.');
  const [before, after] = await tryEach(names, (name) => readRobots(name, { mayBeAbsent: true }));
  if (!before || !after) return Exit.CouldNotCheck;
  const agents = asked && (await soundAgents(asked, before.bytes, after.bytes));
  if (agents?.length === 0) return Exit.CouldNotCheck;
  const lists =
    values.urls &&
    (await (await import('../input/urls-option.js')).readLists(values.urls, values.column, names));
  const { origin } = values;
  const listed = lists ? lists.urls.length - countUncheckable(lists.urls, origin) : 0;

  const result = diff(before.bytes, after.bytes, { agents, urls: lists?.urls, origin });
  if (format === 'json') await printJson(result);
  else {
    const texts = [before, after].map(({ bytes }) => textOf(bytes));
    const [changes, flips] = [
      result.changes.map((change) => ofChange(change, texts)),
      result.flipped.map(ofFlip),
    ];
    if (format === 'github') {
      await annotateNotes();
      await printEach(changes.concat(flips), ({ agent, url, allowedAfter, line, grounds }) =>
        annotation('error', `${url} is now ${verdictName(allowedAfter)} for ${agent} (${grounds})`, {
          file: after.label,
          line,
        }),
      );
    } else {
      await printSection('An example of each kind of change', changes);
      await printSection('Listed URLs that change', flips);
    }
    await print(`${summaryOf(result, agents, listed)}\n`);
  }
  return result.equivalent === 'unknown' ? Exit.CouldNotCheck : result.equivalent ? Exit.Fine : Exit.Finding;
}

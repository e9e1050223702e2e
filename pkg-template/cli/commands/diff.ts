import { type Diff, diff, textOf } from 'robotlens/tools';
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
import { annotateDiff, printDiffJson, printDiffText } from '../output/diff-report.js';
import { tryEach } from '../output/outcome.js';
import { print } from '../output/streams.js';
import { count, number, printable } from '../output/text.js';

/** A URL that is listed twice counts twice, as it does among those that were checked. */
function countFlipped({ flipGroups }: Diff, urls: string[]): number {
  const flipped = new Set<string>();
  for (const group of flipGroups) for (const url of group.urls) flipped.add(url);
  return urls.filter((url) => flipped.has(url)).length;
}

function verdictSummary(result: Diff, agents: string[] | undefined, urls: string[], checked: number): string {
  const scope = agents ? printable(agents.join(', ')) : 'every crawler';
  if (result.equivalent === true) return `The files give the same verdict on every URL, for ${scope}.`;
  const flips = checked
    ? ` ${number(countFlipped(result, urls))} of ${count(checked, 'listed URL')} changed.`
    : '';
  if (result.equivalent === false)
    return `The files differ, with ${count(result.changeGroups.length, 'kind')} of change.${flips}`;
  return `Could not tell whether the files differ: their patterns are too complex to compare in full.${flips}`;
}

const directiveSummary = ({ directives }: Diff) =>
  directives.length > 0 ? ` Other directives have ${count(directives.length, 'change')}.` : '';

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('diff', args, {
    ...LIST_OPTIONS,
    agent: VALUES,
    format: VALUE,
    strict: FLAG,
    directives: FLAG,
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
  if (format === 'json') await printDiffJson(result);
  else {
    const texts = [before, after].map(({ bytes }) => textOf(bytes));
    if (format === 'github')
      await annotateDiff(result, texts, after.label, values.directives ? 'error' : 'warning');
    else await printDiffText(result, texts);
    await print(`${verdictSummary(result, agents, lists?.urls ?? [], listed)}${directiveSummary(result)}\n`);
  }
  if (result.equivalent === false || (values.directives && result.directives.length > 0)) return Exit.Finding;
  return result.equivalent === true ? Exit.Fine : Exit.CouldNotCheck;
}

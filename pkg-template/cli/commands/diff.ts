import { parse } from 'robotlens';
import { type Diff, crawlers, diff, expandCrawlers, textOf } from 'robotlens/tools';
import {
  FLAG,
  FORMATS,
  LIST_OPTIONS,
  LOG_OPTIONS,
  VALUE,
  VALUES,
  agentsOf,
  oneOf,
  readArguments,
  usageError,
} from '../arguments.js';
import { costAnnotations, costText } from '../cost/report.js';
import type { Cost } from '../cost/types.js';
import { weightCost } from '../cost/weights.js';
import { diffComment } from '../diff/comment.js';
import { type Judgement, conditionsOf, judge, judgementText } from '../diff/fail-on.js';
import { Exit } from '../exit.js';
import { crawlersByAgent, isPurpose } from '../input/agents.js';
import { countUncheckable } from '../input/checkable.js';
import { readRobots } from '../input/robots-file.js';
import { annotation } from '../output/annotations.js';
import { someNames } from '../output/crawler-names.js';
import { annotateDiff, printDiffJson, printDiffText } from '../output/diff-report.js';
import { tryEach } from '../output/outcome.js';
import { print, printEach } from '../output/streams.js';
import { count, number, printable } from '../output/text.js';

const NEEDS = [
  ['since', 'log'],
  ['ranges', 'log'],
  ['weight', 'urls'],
] as const;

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

/** The known crawlers, and the others for which something changes. */
const everyoneIn = ({ changeGroups, flipGroups }: Diff) => {
  const changed = [...changeGroups, ...flipGroups].flatMap(({ agents }) => agents);
  return [...new Set([...crawlers.map(({ name }) => name), '*', ...changed])];
};

/** As a diff reports them, which for a header is the name in it. */
function namesIn(asked: string[]): string[] {
  const empty = parse('');
  return [...new Set(expandCrawlers(asked).map((agent) => empty.explain('/', agent).agent))];
}

function statusOf(result: Diff, judgements: Judgement[], failsOnDirectives: boolean): Exit {
  const byDefault = result.equivalent === false ? Exit.Finding : Exit.CouldNotCheck;
  const statuses = judgements.map(({ status }) => status);
  if (judgements.length === 0 && result.equivalent !== true) statuses.push(byDefault);
  if (statuses.includes(Exit.Finding) || (failsOnDirectives && result.directives.length > 0))
    return Exit.Finding;
  return statuses.includes(Exit.CouldNotCheck) ? Exit.CouldNotCheck : Exit.Fine;
}

export async function run(args: string[]): Promise<Exit> {
  const { values, positionals: names } = readArguments('diff', args, {
    ...LIST_OPTIONS,
    ...LOG_OPTIONS,
    log: VALUES,
    weight: VALUE,
    agent: VALUES,
    format: VALUE,
    strict: FLAG,
    directives: FLAG,
    'fail-on': VALUES,
  });
  const format = oneOf('format', values.format ?? 'text', [...FORMATS, 'markdown']);
  const [given, conditions] = [agentsOf(values.agent), conditionsOf(values['fail-on'])];
  if (names.length !== 2)
    throw usageError(
      'diff',
      `Name two files, the old and the new.${values.log ? ' Each log needs its own --log.' : ''}`,
    );
  for (const [option, needed] of NEEDS)
    if (values[option] !== undefined && !values[needed])
      throw usageError('diff', `--${option} needs --${needed}.`);
  const [before, after] = await tryEach(names, (name) => readRobots(name, { mayBeAbsent: true }));
  if (!before || !after) return Exit.CouldNotCheck;
  const named = [...(given ?? []), ...conditions.flatMap(({ agent }) => agent ?? [])];
  const sound = await crawlersByAgent(named, before.bytes, after.bytes);
  const asked = given?.filter((agent) => sound.has(agent));
  if (asked?.length === 0) return Exit.CouldNotCheck;
  const lists =
    values.urls &&
    (await (
      await import('../input/urls-option.js')
    ).readLists(values.urls, values.column, names, values.weight));
  const { origin } = values;
  const listed = lists ? lists.urls.length - countUncheckable(lists.urls, origin) : 0;

  const compare = (agents?: string[]) =>
    diff(before.bytes, after.bytes, { agents, urls: lists?.urls, origin });
  const result = compare(asked);
  const judgements = conditions
    .filter(({ agent }) => agent === undefined || sound.has(agent))
    .map((condition) =>
      judge(condition, condition.agent === undefined ? result : compare([condition.agent])),
    );

  const everyone = () => (asked ? namesIn(asked) : everyoneIn(result));
  const files = { before: before.bytes, after: after.bytes };
  const costs: Cost[] = [];
  if (values.log) {
    const { logCost } = await import('../cost/logs.js');
    const site = origin ?? before.origin ?? after.origin;
    costs.push(await logCost(values.log, values, { ...files, origin: site, agents: asked && everyone() }));
  }
  if (lists?.weighted?.urls.length)
    costs.push(weightCost(lists.weighted, { ...files, origin, agents: everyone() }));

  const texts = [before, after].map(({ bytes }) => textOf(bytes));
  if (format === 'json') await printDiffJson(result, judgements, costs);
  else if (format === 'markdown') {
    const agents = everyone();
    const detailed = asked || result.equivalent === true ? result : compare(agents);
    await print(diffComment({ result, detailed, agents, texts, asked, judgements, costs }));
  } else {
    if (format === 'github') {
      const failures = judgements.filter(({ status }) => status !== Exit.Fine);
      await printEach(failures, (failure) =>
        annotation('error', judgementText(failure, String), { file: after.label }),
      );
      await annotateDiff(result, texts, after.label, {
        verdicts: conditions.length > 0 ? 'warning' : 'error',
        directives: values.directives ? 'error' : 'warning',
      });
    } else await printDiffText(result, texts, asked?.some(isPurpose) ? someNames : (all) => all.join(', '));
    await printEach(costs, (cost) =>
      format === 'github' ? costAnnotations(cost, after.label) : costText(cost),
    );
    await print(`${verdictSummary(result, asked, lists?.urls ?? [], listed)}${directiveSummary(result)}\n`);
    if (format === 'text')
      await printEach(judgements, (judgement) => `${judgementText(judgement, printable)}\n`);
  }
  return statusOf(result, judgements, values.directives === true);
}

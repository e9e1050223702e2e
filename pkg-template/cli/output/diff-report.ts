// The formats in which `diff` prints. A list's flips may be millions, so each is made as it is printed.
import type { Diff, DirectiveChange, Rule } from 'robotlens/tools';
import type { Cost } from '../cost/types.js';
import type { Judgement } from '../diff/fail-on.js';
import { Exit } from '../exit.js';
import { annotation } from './annotations.js';
import { someNames } from './crawler-names.js';
import { annotateNotes, jsonReport, paint, print, printEach } from './streams.js';
import { json, printable, ruleAt, verdictName } from './text.js';

/** A longer list of crawlers does not push the other rows to the right. */
const MAX_COLUMN = 32;

/** Writes the crawlers that share a change. */
type Naming = (agents: string[]) => string;

/** URLs that flip for the same crawlers, on the same grounds. */
interface Flips {
  names: string;
  urls: string[];
  allowedAfter: boolean;
  line: number | undefined;
  grounds: string;
}

const quote = (rule: Rule | null, file: string) => ruleAt(rule?.line, rule && file.slice(rule.from, rule.to));

const examplesOf = ({ changeGroups }: Diff, [oldText, newText]: string[], naming: Naming): Flips[] =>
  changeGroups.map(({ agents, path, allowedAfter, before, after }) => ({
    names: naming(agents),
    urls: [path],
    allowedAfter,
    line: after?.line,
    grounds: `${quote(after, newText!)}; before, ${quote(before, oldText!)}`,
  }));

const listedOf = ({ flipGroups }: Diff): Flips[] =>
  flipGroups.map(({ agents, ...flips }) => ({
    ...flips,
    names: someNames(agents),
    grounds: ruleAt(flips.line, null),
  }));

function statedText(value: DirectiveChange['before']): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === null ? 'not stated' : String(value);
}

export function describeDirective(
  { directive, agents, path, before, after }: DirectiveChange,
  naming: Naming,
): string {
  const subject =
    directive + (path ? ` on ${path}` : '') + (agents.length > 0 ? ` for ${naming(agents)}` : '');
  if (typeof before === 'string') return `${subject}: removed ${before}`;
  if (typeof after === 'string') return `${subject}: added ${after}`;
  return `${subject}: was ${statedText(before)}, now ${statedText(after)}`;
}

async function printSection(title: string, section: Flips[]): Promise<void> {
  if (section.length === 0) return;
  const width = section.reduce(
    (most, { names }) => Math.max(most, names.length > MAX_COLUMN ? 0 : names.length),
    0,
  );
  await print(`${paint('bold', title)}\n`);
  for (const { names, urls, allowedAfter, grounds } of section) {
    const verdict = paint(allowedAfter ? 'green' : 'red', `now ${verdictName(allowedAfter)}`);
    const [who, why] = [printable(names.padEnd(width)), paint('dim', `(${printable(grounds)})`)];
    await printEach(urls, (url) => `  ${verdict}  ${who}  ${printable(url)}  ${why}\n`);
  }
  await print('\n');
}

/** `texts` are the old file and the new. */
export async function printDiffText(result: Diff, texts: string[], naming: Naming): Promise<void> {
  await printSection('An example of each kind of change', examplesOf(result, texts, naming));
  await printSection('Listed URLs that change', listedOf(result));
  if (result.directives.length > 0) {
    await print(`${paint('bold', 'Other directives that change')}\n`);
    await printEach(result.directives, (change) => `  ${printable(describeDirective(change, naming))}\n`);
    await print('\n');
  }
  if ([...result.changeGroups, ...result.directives].some(({ agents }) => agents.includes('*')))
    await print(`${paint('dim', '* is every crawler that follows the * group, having none of its own.')}\n`);
}

type Level = 'error' | 'warning';

export async function annotateDiff(
  result: Diff,
  texts: string[],
  file: string,
  levels: { verdicts: Level; directives: Level },
): Promise<void> {
  await annotateNotes();
  for (const { names, urls, allowedAfter, line, grounds } of examplesOf(result, texts, someNames).concat(
    listedOf(result),
  )) {
    const change = `is now ${verdictName(allowedAfter)} for ${names} (${grounds})`;
    await printEach(urls, (url) => annotation(levels.verdicts, `${url} ${change}`, { file, line }));
  }
  await printEach(result.directives, (change) =>
    annotation(levels.directives, describeDirective(change, someNames), { file }),
  );
}

function* eachFlip({ flipGroups }: Diff) {
  for (const { agents, urls, allowedAfter, line } of flipGroups)
    for (const agent of agents) for (const url of urls) yield { agent, url, allowedAfter, line };
}

async function printJsonList(name: keyof Diff, items: Iterable<object>): Promise<void> {
  let printed = 0;
  await print(`,"${name}":[`);
  await printEach(items, (item) => (printed++ > 0 ? ',' : '') + json(item));
  await print(']');
}

export async function printDiffJson(result: Diff, judgements: Judgement[], costs: Cost[]): Promise<void> {
  const { equivalent, complete, changeGroups, directives, changes } = result;
  const failOn = judgements.map(({ condition, status, example = null }) => ({
    condition: condition.text,
    passes: status === Exit.CouldNotCheck ? 'unknown' : status === Exit.Fine,
    example,
  }));
  // The closing brace waits for the long lists.
  await print(
    jsonReport({ equivalent, complete, failOn, costs, changeGroups, directives, changes }).slice(0, -1),
  );
  await printJsonList('flipGroups', result.flipGroups);
  await printJsonList('flipped', eachFlip(result));
  await print('}\n');
}

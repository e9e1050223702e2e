// `--fail-on`: which changes of verdict fail a run.
import type { Diff } from 'robotlens/tools';
import { agentsOf, oneOf } from '../arguments.js';
import { Exit } from '../exit.js';
import { someNames } from '../output/crawler-names.js';
import { verdictName } from '../output/text.js';

const KINDS = ['any', 'blocked', 'allowed', 'never'] as const;

export interface Condition {
  /** As it was typed. */
  text: string;
  /** The new verdict that fails. */
  kind: (typeof KINDS)[number];
  /** A crawler or a purpose. Without one, it is about all that are compared. */
  agent: string | undefined;
}

export interface Judgement {
  condition: Condition;
  status: Exit;
  /** A change that meets the condition. */
  example?: { url: string; agents: string[]; allowedAfter: boolean };
}

export function conditionsOf(texts: string[] = []): Condition[] {
  return texts.map((text) => {
    const [word = '', ...rest] = text.split(':');
    const kind = oneOf('kind of change in --fail-on', word, KINDS);
    if (kind === 'never' && (rest.length > 0 || texts.length > 1))
      throw new Error('--fail-on never takes no crawler, and no other --fail-on.');
    return { text, kind, agent: rest.length > 0 ? agentsOf([rest.join(':')])![0] : undefined };
  });
}

/** `result` compares the files for the condition's crawlers. Only a proof lets it pass. */
export function judge(condition: Condition, { changeGroups, flipGroups, complete }: Diff): Judgement {
  const { kind } = condition;
  if (kind === 'never') return { condition, status: Exit.Fine };
  const example = [
    ...flipGroups.map(({ urls, agents, allowedAfter }) => ({ url: urls[0]!, agents, allowedAfter })),
    ...changeGroups.map(({ path, agents, allowedAfter }) => ({ url: path, agents, allowedAfter })),
  ].find(({ allowedAfter }) => kind === 'any' || allowedAfter === (kind === 'allowed'));
  if (example) return { condition, status: Exit.Finding, example };
  return { condition, status: complete ? Exit.Fine : Exit.CouldNotCheck };
}

/** `show` makes users' text safe for the format. */
export function judgementText(
  { condition, status, example }: Judgement,
  show: (text: string) => string,
): string {
  const option = show(`--fail-on ${condition.text}`);
  if (example) {
    const { url, allowedAfter, agents } = example;
    return `Fails ${option}: ${show(url)} is now ${verdictName(allowedAfter)} for ${someNames(agents, show)}.`;
  }
  return status === Exit.Fine
    ? `Passes ${option}.`
    : `Could not check ${option}: the changes are too many or too complex to compare in full.`;
}

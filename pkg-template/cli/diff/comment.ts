// `diff --format markdown`: a pull request comment for a site's owner, with the verdict first.
import type { ChangeGroup, Diff, FlipGroup, Rule } from 'robotlens/tools';
import { costMarkdown } from '../cost/report.js';
import type { Cost } from '../cost/types.js';
import { someNames } from '../output/crawler-names.js';
import { describeDirective } from '../output/diff-report.js';
import { code, comment, list, paragraph } from '../output/markdown.js';
import { errors, notes } from '../output/streams.js';
import { count, number, verdictName } from '../output/text.js';
import { type PurposeTally, type Section, sectionsOf, tallyPurposes } from './by-purpose.js';
import { type Judgement, judgementText } from './fail-on.js';

const MAX_URLS = 3;

interface Comparison {
  result: Diff;
  /** The same comparison, with each of `agents` named. */
  detailed: Diff;
  agents: string[];
  /** The old file and the new. */
  texts: string[];
  /** What `--agent` named. */
  asked: string[] | undefined;
  judgements: Judgement[];
  costs: Cost[];
}

const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
const showName = (name: string) => (name === '*' ? 'any crawler that the file does not name' : code(name));

const somePurposes = (labels: string[]) =>
  labels.length > 2 ? `${labels[0]}, ${labels[1]} and others` : labels.join(' and ');

function headline({ result, asked }: Comparison, tallies: PurposeTally[]): string {
  if (result.equivalent === true)
    return `no change in what ${asked ? someNames(asked, code) : 'any crawler'} may fetch`;
  const clause = (state: string, side: 'losing' | 'gaining') => {
    const labels = tallies.filter((tally) => tally[side] > 0).map(({ label }) => label);
    return labels.length > 0 ? [`some URLs are now ${state} to ${somePurposes(labels)}`] : [];
  };
  const clauses = [...clause('closed', 'losing'), ...clause('open', 'gaining')];
  if (clauses.length > 0) return clauses.join('; ');
  return result.equivalent === false ? 'access changes' : 'could not tell whether access changes';
}

/** It holds no text of the user's. */
function table(tallies: PurposeTally[], isComplete: boolean): string[] {
  const rows = tallies.map(({ label, compared, losing, gaining }) => {
    const share = (crawlers: number) => {
      if (crawlers === 0) return isComplete ? 'none' : 'none found';
      return `**${number(crawlers)} of ${number(compared.size)}**`;
    };
    return `| ${capital(label)} | ${share(losing)} | ${share(gaining)} |`;
  });
  return paragraph('| Crawlers | Lose URLs | Gain URLs |', '|---|---|---|', ...rows);
}

function section({ labels, groups }: Section, [oldText, newText]: string[]): string[] {
  const start = ({ allowedAfter, agents }: ChangeGroup | FlipGroup) =>
    `**Now ${verdictName(allowedAfter)}** for ${someNames(agents, showName)}`;
  const quote = (rule: Rule, text: string) => `line ${rule.line}, ${code(text.slice(rule.from, rule.to))}`;
  const showChange = (change: ChangeGroup) => {
    const cause = change.after
      ? `by ${quote(change.after, newText!)}`
      : `as the old ${change.before ? quote(change.before, oldText!) + ',' : 'file'} no longer applies`;
    return `${start(change)}: URLs such as ${code(change.path)}, ${cause}.`;
  };
  const showFlip = (flip: FlipGroup) => {
    const examples = flip.urls.slice(0, MAX_URLS).map(code).join(', ');
    const some = flip.urls.length > MAX_URLS ? 'such as ' : '';
    return `${start(flip)}: ${count(flip.urls.length, 'listed URL')} (${some}${examples}).`;
  };
  return [
    ...paragraph(`#### ${capital(somePurposes(labels))}`),
    ...list(groups, (group) => ('urls' in group ? showFlip(group) : showChange(group))),
  ];
}

export function diffComment(comparison: Comparison): string {
  const { result, detailed, agents, texts, asked, judgements, costs } = comparison;
  const tallies = tallyPurposes(detailed, agents);
  const sections = sectionsOf(detailed, tallies);
  const isComplete = result.equivalent === true || detailed.complete;
  const titled = (title: string, lines: string[]) =>
    lines.length > 0 ? [...paragraph(title), ...lines] : [];
  return comment([
    ...paragraph(`### robots.txt: ${headline(comparison, tallies)}`),
    ...judgements.flatMap((judgement) => paragraph(judgementText(judgement, code))),
    ...(asked && result.equivalent !== true ? paragraph(`Compared only for ${someNames(asked, code)}.`) : []),
    ...(isComplete
      ? []
      : paragraph('The changes are too many or too complex to compare in full, so more may exist.')),
    ...titled('**Could not be checked**', list(errors, code)),
    ...titled('**Notes**', list(notes, code)),
    ...costs.flatMap(costMarkdown),
    ...(sections.length > 0 ? table(tallies, isComplete) : []),
    ...sections.flatMap((changes) => section(changes, texts)),
    ...titled(
      '#### Other directives that change',
      list(result.directives, (change) => code(describeDirective(change, someNames))),
    ),
  ]);
}

// The "What changed" tab: the file against the one that was loaded.
import { type ChangeGroup, type DirectiveChange, type Rule, Status } from 'robotlens/tools';
import { describeStakes } from '../counts/stakes.js';
import { button, byId, element, setText } from '../dom.js';
import { ask } from '../proofs/client.js';
import { isEdited } from '../storage/draft.js';
import type { Tester } from '../tester.js';
import { afterPause } from '../timing.js';
import { messageOf, number, urlCount } from '../words.js';
import { badge } from './details.js';
import type { Scene } from './url-row.js';

const [MAX_EXAMPLES, MAX_AGENTS, MAX_FLIPS] = [100, 8, 20];
const UNTOUCHED = 'Nothing to compare: the file has not been edited since it was opened or pasted.';
const OUTCOMES = {
  equivalent: 'Equivalent: every crawler gets the same verdict on every possible URL.',
  directives: 'Every crawler gets the same verdict on every possible URL, but other directives changed.',
  changed: 'Changed: some URLs get another verdict than in the file as loaded.',
  unknown: 'Unknown: no change was found, but the files are too intricate to prove that there is none.',
};

const flipBadge = (allowed: boolean) =>
  allowed ? badge(Status.Allowed, 'Now allowed') : badge(Status.Blocked, 'Now blocked');
const more = (count: number) => (count > 0 ? [element('li', '', `and ${number(count)} more`)] : []);

function agentNames(agents: string[]): string {
  const names = agents
    .slice(0, MAX_AGENTS)
    .map((name) => (name === '*' ? 'every crawler that follows the * group' : name));
  return (
    names.join(', ') + (agents.length > MAX_AGENTS ? ` and ${number(agents.length - MAX_AGENTS)} more` : '')
  );
}

function example(
  { path, allowedAfter, agents, before, after }: ChangeGroup,
  [oldText, newText]: [string, string],
  goTo: (line: number) => void,
) {
  const side = (label: string, rule: Rule | null, text: string, line: Node | string) =>
    element(
      'p',
      '',
      element('b', '', label),
      ...(rule ? [element('code', '', text.slice(rule.from, rule.to)), line] : ['no rule matches']),
    );
  return element(
    'li',
    '',
    element('div', '', flipBadge(allowedAfter), element('code', '', path)),
    element('p', '', element('b', '', 'For'), agentNames(agents)),
    side('Before', before, oldText, `line ${before?.line}`),
    side(
      'After',
      after,
      newText,
      button('link', () => goTo(after!.line), `line ${after?.line}`),
    ),
  );
}

function statedText(value: DirectiveChange['before']): Node | string {
  if (value === null) return 'not stated';
  if (typeof value === 'boolean') return value ? 'allowed' : 'refused';
  return typeof value === 'number' ? `${value} s` : element('code', '', value);
}

function directiveChange({ directive, agents, path, before, after }: DirectiveChange) {
  const row = (label: string, content: Node | string) => element('p', '', element('b', '', label), content);
  return element(
    'li',
    '',
    element('div', '', element('strong', '', directive), ...(path ? ['on', element('code', '', path)] : [])),
    ...(agents.length > 0 ? [row('For', agentNames(agents))] : []),
    row('Before', statedText(before)),
    row('After', statedText(after)),
  );
}

export function createChangesView(
  tester: Tester,
  choose: (index: number) => void,
  goTo: (line: number) => void,
) {
  const [panel, outcome, examples, flips] = [
    byId('changes-panel'),
    byId('outcome'),
    byId('examples'),
    byId('flips'),
  ];
  /** The two texts that the outcome is, or will be, about. */
  let pair: [before: string, after: string] | undefined;
  let drawnFlips = '';

  const compareSoon = afterPause(400, async () => {
    const asked = pair;
    if (panel.hidden || !asked) return void (pair = undefined);
    try {
      const { equivalent, changeGroups, directives } = await ask('compare', ...asked);
      if (asked !== pair) return;
      const same = directives.length > 0 ? 'directives' : 'equivalent';
      const name = equivalent === 'unknown' ? equivalent : equivalent ? same : 'changed';
      outcome.dataset.outcome = name;
      const isUntouched = !isEdited({ loaded: asked[0], text: asked[1] });
      setText(outcome, isUntouched ? UNTOUCHED : OUTCOMES[name]);
      examples.replaceChildren(
        ...changeGroups.slice(0, MAX_EXAMPLES).map((change) => example(change, asked, goTo)),
        ...more(changeGroups.length - MAX_EXAMPLES),
        ...directives.slice(0, MAX_EXAMPLES).map(directiveChange),
        ...more(directives.length - MAX_EXAMPLES),
      );
    } catch (error) {
      if (asked !== pair) return;
      setText(outcome, `The files could not be compared. ${messageOf(error)}`);
      examples.replaceChildren();
    }
  });

  function drawFlips({ urls, status, before }: Scene, count: number): void {
    const { agent } = tester.session;
    setText(
      byId('flips-title'),
      `${urlCount(count)} in your list flip${count === 1 ? 's' : ''} for ${agent}`,
    );
    const shown: number[] = [];
    for (let i = 0; i < status.length && shown.length < Math.min(count, MAX_FLIPS); i++)
      if (status[i] !== before[i]) shown.push(i);
    // Redrawing the same rows would drop the focus.
    const key = JSON.stringify([count, shown.map((i) => [i, status[i], urls[i]])]);
    if (key === drawnFlips) return;
    drawnFlips = key;
    const row = (i: number) =>
      element(
        'li',
        '',
        flipBadge(status[i] === Status.Allowed),
        button('link', () => choose(i), urls[i]!),
      );
    flips.replaceChildren(...shown.map(row));
    if (count > MAX_FLIPS)
      flips.append(
        element('li', '', `and ${number(count - MAX_FLIPS)} more, under List with the Changed filter`),
      );
  }

  return {
    draw(scene: Scene, flipped: number): void {
      drawFlips(scene, flipped);
      setText(byId('stakes'), describeStakes(scene));
      const [before, after] = [tester.loaded.text, tester.session.text];
      if (pair?.[0] === before && pair[1] === after) return;
      pair = [before, after];
      outcome.dataset.outcome = 'pending';
      setText(outcome, 'Comparing with the file as loaded…');
      compareSoon();
    },
  };
}

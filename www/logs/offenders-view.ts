// The part of the Crawlers tab that says whose logged requests the file blocks.
import type { Text } from '@codemirror/state';
import { type LogCounts, floorOf } from '../counts/counts.js';
import type { RowActions } from '../crawlers/row.js';
import { button, byId, element, setAttributes, setText } from '../dom.js';
import { attachExport } from '../results/export.js';
import { counted, number } from '../words.js';
import type { Offender } from './judge-worker.js';
import { gapsOf, notCounted } from './notes.js';

export interface Offences {
  counts: LogCounts;
  /** The file that they were judged by. */
  doc: Text;
  offenders: Offender[];
}

const [FEW, MANY, MAX_LINES, MAX_TEXT] = [5, 200, 3, 120];

const cut = (text: string) => (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text);
const ruleOn = (doc: Text, line: number) => doc.line(line).text.trim();

function rowOf(offender: Offender, { counts, doc }: Offences, actions: RowActions): HTMLElement {
  const { name, blocked, requests, fetchedRobots, remedy, lines } = offender;
  const rules = button('link', () => actions.showServerRules([name]), 'Server rules');
  rules.ariaLabel = `Server rules for ${name}`;
  const who = element(
    'div',
    'who',
    button('name', () => actions.select(name), cut(name)),
    element('b', '', `${floorOf(counts)}${number(blocked)} of ${counted(requests, 'request')} blocked`),
    element('span', '', `${fetchedRobots ? 'fetched' : 'never fetched'} /robots.txt`),
    ...(remedy === 'refuse' ? [rules] : []),
  );
  const causes = lines.slice(0, MAX_LINES).map(({ line, requests: count, example }) =>
    element(
      'p',
      '',
      `${number(count)} by `,
      button('link', () => actions.goTo(line), `line ${line}`),
      ' ',
      element('code', '', cut(ruleOn(doc, line))),
      ', such as ',
      element('code', '', cut(example)),
    ),
  );
  const more = lines.length - causes.length;
  if (more > 0) causes.push(element('p', '', `and ${counted(more, 'more line')}, which the export has`));
  const row = element('div', 'offender', who, ...causes);
  row.dataset.offender = name;
  return row;
}

function headline({ counts: { log, name, host }, offenders }: Offences): string {
  const where = `${name}${host ? `, for ${host},` : ''}`;
  const all = counted(log.visitors.length, 'crawler');
  return `${number(offenders.length)} of ${all} in ${where} asked for URLs that this file blocks.`;
}

function caveats({ counts }: Offences): string {
  const days = [...new Set(counts.log.period?.map((time) => time.slice(0, 10)))].join(' to ');
  return [
    `This judges past requests${days && ` (${days}, UTC)`} by the file as it is now. A crawler did not disobey a rule that came later, and may keep an old copy for a day.`,
    'A User-Agent header can be forged.',
    'The totals here include requests for /robots.txt, which is never blocked.',
    notCounted(counts),
  ].join(' ');
}

const tableOf = ({ doc, offenders }: Offences) => ({
  headings: ['crawler', 'requests', 'blocked', 'line', 'rule', 'blocked_by_line', 'example'],
  rows: offenders.flatMap(({ name, requests, blocked, lines }) =>
    lines.map((by) => [name, requests, blocked, by.line, ruleOn(doc, by.line), by.requests, by.example]),
  ),
});

/** `current` gives the offences under the file as it is at that moment. */
export function createOffendersView(
  actions: RowActions,
  current: () => Promise<Offences | undefined>,
  redraw: () => void,
) {
  const [node, more] = [byId('offenders'), byId('more-offenders')];
  let isOpen = false;
  let drawn: unknown[] = [];
  more.addEventListener('click', () => {
    isOpen = !isOpen;
    redraw();
  });
  attachExport('offenders', 'row', async () => {
    const offences = await current();
    if (!offences) throw new Error('No log is counted.');
    return tableOf(offences);
  });

  return {
    hide: () => node.toggleAttribute('hidden', true),
    /** `fits` is the search, if there is one. */
    draw(offences: Offences, query: string, fits: (offender: Offender) => boolean): void {
      node.toggleAttribute('hidden', false);
      // Drawing the same again would take the focus from a row.
      const scene = [offences, query, isOpen];
      if (scene.every((each, i) => each === drawn[i])) return;
      drawn = scene;
      const found = offences.offenders.filter(fits);
      const shown = found.slice(0, isOpen ? MANY : FEW);
      const left = found.length - shown.length;
      setText(byId('offenders-title'), headline(offences));
      setText(byId('offenders-caveats'), caveats(offences));
      setText(byId('offenders-gaps'), gapsOf(offences.counts).join(' '));
      byId('offender-rows').replaceChildren(...shown.map((each) => rowOf(each, offences, actions)));
      setAttributes(more, { hidden: found.length > FEW ? null : '', 'aria-expanded': isOpen });
      const rest = left > 0 ? `. Search or export for ${number(left)} more` : '';
      setText(more, isOpen ? `Show fewer${rest}` : `Show more of the ${number(found.length)}`);
    },
  };
}

// A panel under the editor: the count of problems, their list and fixes, and Format.
import { forEachDiagnostic, setDiagnosticsEffect } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { showPanel, type EditorView, type Panel } from '@codemirror/view';
import { replacesAll } from '../findings.js';
import { severityNames } from 'robotlens/tools';
import { formatCount } from '../marks.js';
import { fixDocument, fixedAll, formatDocument } from './commands.js';
import { confirmed, editsOf, isChecked, type Problem } from './lint.js';
import { onePress } from './one-press.js';
import { problemsTheme } from './problems-theme.js';
import { hasEffect } from './session.js';

/** How many rows are drawn at first, and how many more on request. */
const PAGE = 50;
const SEVERITIES = Object.keys(severityNames);
const NOUNS = Object.values(severityNames);

interface Found {
  problem: Problem;
  rank: number;
  from: number;
  to: number;
}

/** The gravest first, each where it is now. */
function problemsIn(state: EditorState): Found[] {
  const all: Found[] = [];
  forEachDiagnostic(state, (problem, from, to) =>
    all.push({ problem: problem as Problem, rank: SEVERITIES.indexOf(problem.severity), from, to }),
  );
  return all.filter(({ rank }) => rank >= 0).toSorted((a, b) => a.rank - b.rank || a.from - b.from);
}

function summaryOf(all: Found[]): string {
  const counts = NOUNS.flatMap((noun, i) => {
    const count = all.filter(({ rank }) => rank === i).length;
    return count ? [`${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`] : [];
  });
  return counts.join(', ');
}

function part(tag: string, name: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className: `cm-robots-${name}` });
  node.append(...children);
  return node;
}

const button = (name: string, onclick: () => void, ...children: (Node | string)[]) =>
  Object.assign(part('button', name, ...children), { type: 'button', onclick });

function headline(all: Found[], checked: boolean): HTMLElement {
  if (all[0]) return part('b', SEVERITIES[all[0].rank]!, summaryOf(all));
  return checked ? part('b', 'clean', 'No problems') : part('b', 'checking', 'Checking…');
}

function createPanel(view: EditorView): Panel {
  let [open, limit] = [false, PAGE];
  /** Whether the editor's diagnostics are this document's. */
  let linted = false;
  /** The editor takes the focus, so that the next key can undo. */
  const edit = (run: (view: EditorView) => unknown) => () => {
    view.focus();
    run(view);
  };
  const toggle = button('toggle', () => {
    [open, limit] = [!open, PAGE];
    draw();
  });
  const fixAll = button('action', edit(fixDocument), 'Fix all that are safe');
  const format = button('action', edit(formatDocument), 'Format');
  const account = Object.assign(part('p', 'account'), { hidden: true });
  const list = Object.assign(part('ul', 'list'), { ariaLabel: 'Problems' });

  function row({ problem, rank, from }: Found): HTMLElement {
    // The text may have changed since the row was drawn.
    const inPlace = (run: (found: Found) => void) =>
      edit(() => {
        const found = problemsIn(view.state).find((each) => each.problem === problem);
        if (found) run(found);
      });
    const reveal = button(
      'message',
      inPlace((now) =>
        view.dispatch({ selection: { anchor: now.from, head: now.to }, scrollIntoView: true }),
      ),
      part('b', problem.severity, `${NOUNS[rank]}, line ${view.state.doc.lineAt(from).number}`),
      ` ${problem.message}`,
    );
    const fixes = (problem.actions ?? []).map((action) =>
      button(
        'action',
        inPlace((now) => action.apply(view, now.from, now.to)),
        action.name,
      ),
    );
    const item = part('li', 'problem', reveal, ...fixes);
    item.dataset.code = problem.source;
    return item;
  }

  function drawList(all: Found[]): void {
    const focused = [...list.querySelectorAll('button')].indexOf(
      view.root.activeElement as HTMLButtonElement,
    );
    const rows = all.slice(0, limit).map(row);
    const showMore = () => {
      limit += PAGE;
      draw();
    };
    if (all.length > limit)
      rows.push(
        part(
          'li',
          'problem',
          button('action', showMore, `Show more (${formatCount(all.length - limit)} left)`),
        ),
      );
    list.replaceChildren(...rows);
    list.hidden = rows.length === 0;
    if (focused >= 0) (list.querySelectorAll('button')[focused] ?? toggle).focus({ preventScroll: true });
  }

  function draw(): void {
    const all = linted ? problemsIn(view.state) : [];
    toggle.replaceChildren(headline(all, linted && isChecked(view)));
    toggle.ariaExpanded = String(open);
    fixAll.hidden = !all.some(({ problem }) => problem.actions?.some(({ inFixAll }) => inFixAll));
    format.hidden = view.state.readOnly;
    drawList(open ? all : []);
  }

  draw();
  return {
    dom: part('div', 'problems', part('div', 'bar', toggle, fixAll, format), account, list),
    update(update) {
      const { transactions, state, startState } = update;
      // The account speaks of the last change only.
      const told = transactions.flatMap(({ effects }) => effects).find((each) => each.is(fixedAll));
      if (told || update.docChanged)
        Object.assign(account, { textContent: told?.value ?? '', hidden: !told });
      const isNewText = editsOf(update).some((change) => replacesAll(change, startState.doc.length));
      const hasNews = transactions.some(({ effects }) =>
        effects.some((each) => each.is(setDiagnosticsEffect)),
      );
      linted = hasNews || (linted && !isNewText);
      if (hasNews || isNewText || hasEffect(update, confirmed) || state.readOnly !== startState.readOnly)
        draw();
    },
  };
}

/** Shows what the linter finds in a panel under the editor. */
export const robotsProblems: Extension = [showPanel.of(createPanel), onePress, problemsTheme];

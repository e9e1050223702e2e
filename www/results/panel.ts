// The results: totals, the views under their tabs, and the chosen URL.
import type { EditorView } from '@codemirror/view';
import { Status } from 'robotlens/tools';
import { createTabs } from '../controls/tabs.js';
import { drawCounts } from '../counts/summary.js';
import { createCrawlersView } from '../crawlers/view.js';
import { byId, setAttributes, setText } from '../dom.js';
import { goToLine, markRules, reveal } from '../editors/marks.js';
import type { Tester } from '../tester.js';
import { afterPause, beforePaint } from '../timing.js';
import { createChangesView } from './changes-view.js';
import { explanation, invitation, untested } from './details.js';
import { attachExport } from './export.js';
import { type Totals, totalsOf } from './filters.js';
import { createListView } from './list-view.js';
import { barStyle, describeShares } from './shares.js';
import { createTreeView } from './tree-view.js';
import type { Scene } from './url-row.js';
import { verdictTable } from './verdict-table.js';

function drawTotals(totals: Totals, progress: number | null, isWaiting: boolean): void {
  const absence = isWaiting ? 'Choose the column under “URLs”' : 'No URLs yet';
  const sentence = totals.all ? describeShares(totals, 'URL') : absence;
  for (const id of ['totals', 'tally'])
    setText(byId(id), progress === null ? sentence : `Loading… ${Math.floor(progress * 100)}%`);
  setAttributes(byId('blocked-share'), { style: barStyle(totals) });
  byId('progress').hidden = progress === null;
  if (progress !== null) byId<HTMLProgressElement>('progress').value = progress;
}

export function createResults(view: EditorView, tester: Tester, selectCrawler: (name: string) => void) {
  let scene: Scene | undefined;
  /** `index` is only a guess, once the list has changed. */
  let chosen: { url: string; index: number } | undefined;
  let chooseFirstBlocked = false;

  const redraw = beforePaint(draw);
  // Asking a dozen crawlers is too much for each keystroke in a large file.
  const explainSoon = afterPause(200, explain);
  const [list, tree] = [createListView(choose, redraw), createTreeView(choose, listFolder, redraw)];
  const crawlers = createCrawlersView(view, tester, selectCrawler, redraw);
  const links = { goTo: (line: number) => goToLine(view, line), showCrawlers: crawlers.show };
  const changes = createChangesView(tester, choose, links.goTo);
  byId('to-crawlers').addEventListener('click', () => crawlers.show());
  createTabs(document.querySelector('[role=tablist]')!, redraw);
  attachExport('verdicts', 'URL', () => {
    draw();
    return verdictTable(view, tester, list.picked());
  });

  function listFolder(address: string): void {
    list.reset(address);
    byId('list-tab').click();
    draw();
    byId('list').focus();
  }

  function update(): Scene {
    const results = tester.results();
    const { urls, status } = results;
    if (chooseFirstBlocked && tester.progress === null) {
      const index = status.indexOf(Status.Blocked);
      [chosen, chooseFirstBlocked] = [index < 0 ? undefined : { url: urls[index]!, index }, false];
      queueMicrotask(explain);
    }
    if (chosen && urls[chosen.index] !== chosen.url && tester.progress === null) {
      chosen.index = urls.indexOf(chosen.url);
      if (chosen.index < 0) {
        chosen = undefined;
        queueMicrotask(explain);
      }
    }
    const cursorLine = view.state.doc.lineAt(view.state.selection.main.head).number;
    return (scene = {
      ...results,
      cursorLine,
      chosen: chosen && urls[chosen.index] === chosen.url ? chosen.index : -1,
    });
  }

  function draw(): void {
    const next = update();
    const totals = totalsOf(next);
    if (!byId('list-panel').hidden) list.draw(next, totals, tester);
    if (!byId('changes-panel').hidden) changes.draw(next, totals.changed);
    if (!byId('crawlers-panel').hidden)
      crawlers.draw(next.status[next.chosen]! < Status.Invalid ? next.urls[next.chosen] : undefined);
    const filed = byId('tree-panel').hidden ? null : tree.draw(next);
    drawCounts(next, tester.counts || tester.progress !== null ? undefined : tester.lostCounts);
    drawTotals(totals, tester.progress ?? filed, tester.isWaiting);
  }

  /** Returns where the deciding rule is. */
  function explain(): number | undefined {
    const { urls, status, chosen: index } = update();
    const url = urls[index];
    const verdict = status[index]! < Status.Invalid ? tester.session.explain(url!) : undefined;
    if (verdict) byId('details').replaceChildren(...explanation(tester.session, verdict, links));
    else byId('details').replaceChildren(...(url ? untested(url, status[index]!) : invitation(links)));
    markRules(view, verdict);
    return verdict?.rule?.from;
  }

  function choose(index: number): void {
    chosen = { url: scene!.urls[index]!, index };
    const at = explain();
    if (at !== undefined) reveal(view, at);
  }

  return {
    cursorMoved: redraw,
    verdictsChanged(): void {
      redraw();
      explainSoon();
    },
    reset(): void {
      chooseFirstBlocked = true;
      list.reset();
      tree.reset();
    },
  };
}

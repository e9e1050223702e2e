// The Folders tab.
import { byId, setAttributes } from '../dom.js';
import { number } from '../words.js';
import { type Folder, Folders } from './folders.js';
import { type Scene, createRow, fillRow, fillUrlRow } from './url-row.js';
import { VirtualList } from './virtual-list.js';

/** How many URLs are filed between two paints. */
const STEP = 20_000;

export function createTreeView(choose: (index: number) => void, redraw: () => void) {
  let scene: Scene | undefined;
  let folders = new Folders();
  let rows: (Folder | number)[] = [];
  let blocked: Uint32Array;
  const homeOf = (index: number) => folders.all[folders.homes[index]!]!;

  function fillUrl(row: HTMLElement, index: number): void {
    const [home, url] = [homeOf(index), scene!.urls[index]!];
    const name = url[home.length - 1] === '/' ? url.slice(home.length) : url;
    fillUrlRow(row, scene!, index, ['', name || '/']);
    setAttributes(row, {
      'aria-level': home.depth + 1,
      'aria-expanded': null,
      style: `--depth:${home.depth}`,
    });
  }

  function fillFolder(row: HTMLElement, { id, name, depth, open, total }: Folder): void {
    fillRow(row, ['', '', `${name}/`, `${number(blocked[id]!)} of ${number(total)} blocked`, '']);
    setAttributes(row, {
      'aria-level': depth,
      'aria-expanded': open,
      'data-status': null,
      'data-at-cursor': null,
      style: `--depth:${depth - 1};--share:${(100 * blocked[id]!) / total}%`,
    });
  }

  function toggle(folder: Folder): void {
    folder.open = !folder.open;
    rows = folders.rows();
    tree.show(rows.length);
  }

  const tree = new VirtualList(byId('tree'), {
    create: () => createRow('treeitem'),
    fill(row, index) {
      const item = rows[index]!;
      if (typeof item === 'number') fillUrl(row, item);
      else fillFolder(row, item);
    },
    choose(index, pressed) {
      const item = rows[index]!;
      if (typeof item === 'number') choose(item);
      else if (pressed) toggle(item);
    },
  });

  byId('tree').addEventListener('keydown', (event) => {
    const [item, inwards] = [rows[tree.cursor], event.key === 'ArrowRight'];
    if (item === undefined || !(inwards || event.key === 'ArrowLeft')) return;
    event.preventDefault();
    if (typeof item === 'number') {
      if (!inwards) tree.moveTo(rows.indexOf(homeOf(item)));
    } else if (item.open !== inwards) toggle(item);
    else if (inwards) tree.moveTo(tree.cursor + 1);
    else if (item.depth > 1) tree.moveTo(rows.indexOf(item.parent!));
  });

  return {
    /** Returns the share of the URLs that it has filed, or `null` when they all are. */
    draw(next: Scene): number | null {
      if (next.urls !== scene?.urls) [folders, rows, tree.cursor] = [new Folders(), [], -1];
      scene = next;
      const filed = folders.homes.length;
      const batch = scene.urls.slice(filed, Math.min(filed + STEP, scene.status.length));
      for (const url of batch) folders.add(url);
      const done = folders.homes.length === scene.status.length;
      if (!done) redraw();
      else if (batch.length > 0) rows = folders.rows();
      blocked = folders.countBlocked(scene.status);
      tree.show(rows.length);
      return done ? null : folders.homes.length / scene.status.length;
    },
  };
}

// The Folders tab.
import { button, byId, setAttributes, setText } from '../dom.js';
import { afterPause } from '../timing.js';
import { hostAndPath } from './address.js';
import { type Counts, type Folder, Folders } from './folders.js';
import { barStyle, describeShares } from './shares.js';
import { type Scene, createRow, fillRow, fillUrlRow } from './url-row.js';
import { VirtualList } from './virtual-list.js';

/** How many URLs are filed between two paints. */
const STEP = 20_000;

type Order = (a: Folder, b: Folder, blocked: Uint32Array) => number;

const ORDERS: [label: string, order: Order][] = [
  ['Most blocked', (a, b, blocked) => blocked[b.id]! - blocked[a.id]! || b.total - a.total],
  ['Most URLs', (a, b) => b.total - a.total],
];

export function createTreeView(
  choose: (index: number) => void,
  listFolder: (address: string) => void,
  redraw: () => void,
) {
  const [box, listButton] = [byId('tree'), byId<HTMLButtonElement>('list-folder')];
  let scene: Scene | undefined;
  let folders = new Folders();
  let rows: (Folder | number)[] = [];
  let counts: Counts;
  let order = ORDERS[0]![1];
  /** The blocked counts that the rows were last sorted by, so that opening a folder moves no other. */
  let sortedBy: Uint32Array = new Uint32Array();
  /** By address, since each edit of the list makes the folders anew. */
  const opened = new Map<string, boolean>();
  const isOpen = ({ address, depth }: Folder) => opened.get(address) ?? depth === 1;

  function fillUrl(row: HTMLElement, index: number): void {
    const [home, url] = [folders.homeOf(index), scene!.urls[index]!];
    const name = url.startsWith(home.address) ? url.slice(home.address.length) || hostAndPath(url)[1] : url;
    fillUrlRow(row, scene!, index, ['', name]);
    setAttributes(row, {
      'aria-level': home.depth + 1,
      'aria-expanded': null,
      style: `--depth:${home.depth}`,
    });
  }

  function fillFolder(row: HTMLElement, folder: Folder): void {
    const { id, name, depth, total } = folder;
    const shares = { all: total, blocked: counts.blocked[id]!, untested: counts.untested[id]! };
    fillRow(row, ['', '', `${name}/`, describeShares(shares), '']);
    setAttributes(row, {
      'aria-level': depth,
      'aria-expanded': isOpen(folder),
      'data-status': null,
      'data-at-cursor': null,
      style: `--depth:${depth - 1};${barStyle(shares)}`,
    });
  }

  function folderAtCursor(): Folder | undefined {
    const item = rows[tree.cursor];
    return typeof item === 'number' ? folders.homeOf(item) : item;
  }

  function show(): void {
    tree.show(rows.length);
    const folder = folderAtCursor();
    listButton.disabled = !folder;
    setText(listButton, `List the URLs of ${folder ? `${folder.name}/` : 'a folder'}`);
  }

  /** The cursor stays on its folder or URL, wherever that goes. */
  function arrange(): void {
    const item = rows[tree.cursor];
    rows = folders.rows({ isOpen, compare: (a, b) => order(a, b, sortedBy) });
    tree.cursor = item === undefined ? -1 : rows.indexOf(item);
    show();
  }

  function sort(): void {
    if (folders.homes.length !== scene?.status.length) return;
    sortedBy = counts.blocked;
    arrange();
  }

  // Rows hold still while a rule is being typed, and while the keyboard is among them.
  const sortSoon = afterPause(400, () => {
    const isStale = counts?.blocked.some((count, id) => count !== sortedBy[id]);
    if (isStale && document.activeElement !== box) sort();
  });
  box.addEventListener('blur', sortSoon);

  function toggle(folder: Folder): void {
    opened.set(folder.address, !isOpen(folder));
    arrange();
  }

  const tree = new VirtualList(box, {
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
      show();
    },
  });

  box.addEventListener('keydown', (event) => {
    const [item, inwards] = [rows[tree.cursor], event.key === 'ArrowRight'];
    if (item === undefined || !(inwards || event.key === 'ArrowLeft')) return;
    event.preventDefault();
    if (typeof item === 'number') {
      if (!inwards) tree.moveTo(rows.indexOf(folders.homeOf(item)));
    } else if (isOpen(item) !== inwards) toggle(item);
    else if (inwards) tree.moveTo(tree.cursor + 1);
    else if (item.depth > 1) tree.moveTo(rows.indexOf(item.parent!));
  });
  listButton.addEventListener('click', () => listFolder(folderAtCursor()!.address));

  const chips = ORDERS.map(([label, own]) => {
    const chip = button('chip', sortByOwn, label);
    function sortByOwn(): void {
      order = own;
      for (const other of chips) other.ariaPressed = String(other === chip);
      tree.rewind();
      sort();
    }
    chip.ariaPressed = String(own === order);
    return chip;
  });
  byId('orders').append(...chips);

  return {
    reset: () => opened.clear(),
    /** Returns the share of the URLs that it has filed, or `null` when they all are. */
    draw(next: Scene): number | null {
      if (next.urls !== scene?.urls) [folders, rows, tree.cursor] = [new Folders(), [], -1];
      scene = next;
      const filed = folders.homes.length;
      const batch = scene.urls.slice(filed, Math.min(filed + STEP, scene.status.length));
      for (const url of batch) folders.add(url);
      const done = folders.homes.length === scene.status.length;
      counts = folders.count(scene.status);
      if (!done) redraw();
      else if (batch.length > 0) sort();
      else sortSoon();
      show();
      return done ? null : folders.homes.length / scene.status.length;
    },
  };
}

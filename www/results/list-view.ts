// The List tab: filters, search and the rows that pass them.
import { button, byId, element, setAttributes, setText } from '../dom.js';
import type { Tester } from '../tester.js';
import { number, urlCount } from '../words.js';
import { type Filter, Picker, type Totals } from './filters.js';
import { type Scene, createRow, fillUrlRow } from './url-row.js';
import { VirtualList } from './virtual-list.js';

const FILTERS: { filter: Filter; label: string; title: string; optional?: true }[] = [
  { filter: 'all', label: 'All', title: 'Every URL' },
  { filter: 'blocked', label: 'Blocked', title: 'URLs that the crawler may not fetch' },
  { filter: 'allowed', label: 'Allowed', title: 'URLs that the crawler may fetch' },
  { filter: 'changed', label: 'Changed', title: 'URLs whose verdict has changed since the file was loaded' },
  {
    filter: 'untested',
    label: 'Not tested',
    title: 'Invalid URLs, and those of other sites',
    optional: true,
  },
  { filter: 'cursor', label: 'This rule', title: 'URLs that the rule at the cursor decides', optional: true },
];

export function createListView(choose: (index: number) => void, redraw: () => void) {
  const [search, empty, picker] = [byId<HTMLInputElement>('search'), byId('empty'), new Picker()];
  let filter: Filter = 'all';
  /** The address of the folder that the rows are narrowed to, if any. */
  let folder = '';
  let scene: Scene;
  let picked: Uint32Array = new Uint32Array();

  const list = new VirtualList(byId('list'), {
    create: () => createRow('option'),
    fill(row, index) {
      fillUrlRow(row, scene, picked[index]!);
      setAttributes(row, { 'aria-posinset': index + 1, 'aria-setsize': picked.length });
    },
    choose: (index) => choose(picked[index]!),
  });

  function narrow(to: Filter): void {
    filter = to;
    list.rewind();
    redraw();
  }
  search.addEventListener('input', () => narrow(filter));
  const chips = FILTERS.map((entry) => {
    const count = element('b');
    const chip = button('chip', () => narrow(entry.filter), `${entry.label} `, count);
    chip.title = entry.title;
    byId('filters').append(chip);
    return { ...entry, chip, count };
  });

  const folderChip = byId('folder-filter');
  folderChip.addEventListener('click', () => {
    folder = '';
    narrow(filter);
    search.focus();
  });

  function drawCount(isLoading: boolean): void {
    const count = picked.length;
    const matches = `${number(count)} match${count === 1 ? '' : 'es'}`;
    setText(byId('found'), search.value.trim() ? matches : folder && urlCount(count));
    folderChip.hidden = !folder;
    setText(folderChip, `In ${folder}`);
    // Part of a list would pass for the whole.
    for (const id of ['export-verdicts', 'copy-verdicts'])
      setAttributes(byId(id), { disabled: isLoading || count === 0 ? '' : null });
  }

  return {
    picked: () => picked,
    /** Shows every URL, or every one in a folder. */
    reset(address = ''): void {
      [search.value, folder] = ['', address];
      narrow('all');
    },
    draw(next: Scene, totals: Totals, { progress, isWaiting }: Tester): void {
      scene = next;
      for (const { filter: own, optional, chip, count } of chips) {
        setAttributes(chip, {
          'aria-pressed': own === filter,
          hidden: optional && !totals[own] && own !== filter ? '' : null,
        });
        setText(count, number(totals[own]));
      }
      picked = picker.pick(scene, filter, { query: search.value.trim(), folder });
      drawCount(progress !== null);
      list.cursor = picked.indexOf(scene.chosen);
      list.show(picked.length);
      empty.hidden = picked.length > 0 || isWaiting;
      setText(
        empty,
        totals.all
          ? 'No URL fits this filter and search.'
          : 'Paste addresses or paths under “URLs” to test them.',
      );
    },
  };
}

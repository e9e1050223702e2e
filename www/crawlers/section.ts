// A purpose's sentence, over its major crawlers or, once it is opened, all of them.
import { button, element, setAttributes, setText } from '../dom.js';
import { number } from '../words.js';
import { type Entry, type Section, countOf, isMajor } from './report.js';
import { type RowActions, type RowContext, createRow } from './row.js';

/** More than any purpose has. A file may name thousands of crawlers of its own. */
const MAX_ROWS = 200;

export function createSection(first: Section, actions: RowActions, redraw: () => void) {
  const { purpose, label } = first;
  let section = first;
  let isOpen = false;
  const rows = new Map<string, ReturnType<typeof createRow>>();

  function toggle(): void {
    isOpen = !isOpen;
    redraw();
  }

  const [lead, rest] = [element('b'), element('span')];
  const opener = button('opener', toggle, element('span', '', lead, rest));
  const block = button('amend', () => actions.amend('block', section.entries), 'Block all');
  const unblock = button('amend', () => actions.amend('unblock', section.entries), 'Unblock all');
  block.ariaLabel = `Block all ${label}`;
  unblock.ariaLabel = `Unblock all ${label}`;
  const head = element('div', 'purpose', element('h3', '', opener), ...(purpose ? [block, unblock] : []));
  const list = element('ul');
  list.ariaLabel = label;
  const note = element('p', 'note');
  const cost = element(
    'p',
    'note',
    'Blocking one of these takes your pages’ text out of its search results.',
  );
  const node = element('div', '', head, ...(purpose === 'search' ? [cost] : []), list, note);

  /** A row that stays is never moved, which would drop its focus. */
  function drawRows(shown: Entry[], context: RowContext): void {
    const names = new Set(shown.map(({ name }) => name));
    for (const [name, row] of rows) {
      if (names.has(name)) continue;
      if (row.node.contains(document.activeElement)) opener.focus({ preventScroll: true });
      row.node.remove();
      rows.delete(name);
    }
    let next = list.firstChild;
    for (const entry of shown) {
      if (!rows.has(entry.name)) rows.set(entry.name, createRow(entry, actions));
      const row = rows.get(entry.name)!;
      row.fill(entry, context);
      if (row.node === next) next = next.nextSibling;
      else list.insertBefore(row.node, next);
    }
  }

  return {
    node,
    /** Brings it to the top of the view. */
    focus(): void {
      opener.focus({ preventScroll: true });
      node.scrollIntoView({ block: 'start' });
    },
    /** `found` is those of its crawlers that fit the search, if there is one. */
    draw(next: Section, found: Entry[] | undefined, context: RowContext): void {
      section = next;
      const { entries, sentence } = section;
      const wanted = found ?? (isOpen ? entries : entries.filter(isMajor));
      node.toggleAttribute('hidden', found?.length === 0);
      const [firstSentence] = sentence.split(/(?<=\.) /) as [string];
      setText(lead, firstSentence);
      setText(rest, sentence.slice(firstSentence.length));
      setAttributes(opener, { 'aria-expanded': isOpen || found !== undefined, 'aria-disabled': !!found });
      // Not `disabled`, which would take the focus from the button that was just pressed.
      const blocked = countOf(entries, 'blocked');
      setAttributes(block, { 'aria-disabled': blocked === entries.length });
      setAttributes(unblock, { 'aria-disabled': blocked + countOf(entries, 'unknown') === 0 });
      // Over the results of a search, "all" would read as all of those.
      for (const action of [block, unblock]) action.toggleAttribute('hidden', found !== undefined);
      drawRows(wanted.slice(0, MAX_ROWS), context);
      const left = wanted.length - MAX_ROWS;
      setText(note, left > 0 ? `And ${number(left)} more. Search or export to see them.` : '');
    },
  };
}

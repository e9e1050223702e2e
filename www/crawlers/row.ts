// One crawler's row. It is made once, and then only what changed is written.
import { caveatOf } from 'robotlens/tools';
import { button, element, setAttributes, setText } from '../dom.js';
import { describeCrawler, number } from '../words.js';
import type { Action } from './amending.js';
import { type Entry, type Report, mayDisobey } from './report.js';

export interface RowActions {
  select(name: string): void;
  goTo(line: number): void;
  amend(action: Action, entries: Entry[]): void;
  showServerRules(names: string[]): void;
}

export interface RowContext extends Pick<Report, 'url' | 'checkedUrls'> {
  /** The name of the crawler in the Crawler field, in lower case. */
  selected: string;
}

const BADGES = {
  open: { label: 'Open', style: 'allowed' },
  partial: { label: 'Partly open', style: 'partial' },
  blocked: { label: 'Blocked', style: 'blocked' },
  unknown: { label: 'Unknown', style: 'unknown' },
};
const UNPROVED = 'The rules are too intricate to prove what this crawler may read.';

export function createRow(first: Entry, actions: RowActions) {
  const { name, known } = first;
  let entry = first;
  const action = () => (entry.access === 'blocked' ? 'unblock' : 'block');

  const badge = element('span');
  const choice = button('name', () => actions.select(name), name);
  if (known) choice.title = describeCrawler(known);
  const caveat = known && caveatOf(known);
  const about = element('span', mayDisobey(first) ? 'caveat' : '', caveat ?? known?.operator ?? '');
  const rules = button('link', () => actions.showServerRules([name]), 'Server rules');
  rules.ariaLabel = `Server rules for ${name}`;
  const share = element('span', 'share');
  const line = button('link line', () => actions.goTo(entry.lines[0]!));
  const toggle = button('amend', () => actions.amend(action(), [entry]));
  const who = element('span', 'who', choice, about, rules);
  // The general rules are every unnamed crawler's, so they are changed in the editor.
  const node = element('li', '', badge, who, share, line, ...(name === '*' ? [] : [toggle]));

  function fill(next: Entry, { url, checkedUrls, selected }: RowContext): void {
    entry = next;
    const { access, blockedUrls, lines } = entry;
    const isForUrl = url !== undefined;
    const { label, style } = BADGES[access];
    const isSelected = name.toLowerCase() === selected;
    setAttributes(node, {
      'data-crawler': name,
      'data-access': access,
      'data-selected': isSelected ? '' : null,
    });
    setAttributes(badge, { class: `badge ${style}`, title: access === 'unknown' ? UNPROVED : null });
    setText(badge, isForUrl && access === 'open' ? 'Allowed' : label);
    setAttributes(choice, { 'aria-current': isSelected ? 'true' : null });
    rules.toggleAttribute('hidden', isForUrl || access !== 'blocked' || !mayDisobey(entry));
    const hasShare = checkedUrls > 0 && !isForUrl;
    setText(share, hasShare ? `${number(blockedUrls)} of ${number(checkedUrls)} URLs blocked` : '');
    line.toggleAttribute('hidden', lines.length === 0);
    setText(line, lines.length > 0 ? `line ${lines[0]}` : '');
    const verb = action() === 'block' ? 'Block' : 'Unblock';
    setText(toggle, verb);
    setAttributes(toggle, { 'aria-label': `${verb} ${name}` });
  }
  return { node, fill };
}

// One URL's row, in the list or the tree.
import { statusNames } from 'robotlens/tools';
import { describeCount } from '../counts/counts.js';
import { element, setAttributes, setText } from '../dom.js';
import type { Results } from '../tester.js';
import { STATUS_LABELS } from '../words.js';
import { hostAndPath } from './address.js';

/** What the views draw. */
export interface Scene extends Results {
  /** The line of the editor's cursor. */
  cursorLine: number;
  /** The index of the chosen URL, or -1. */
  chosen: number;
}

/** No row is wide enough for more. */
const SHOWN_LENGTH = 400;

export function createRow(role: string): HTMLElement {
  const address = element('span', 'address', element('span', 'host'), element('span'));
  const row = element(
    'div',
    'row',
    element('span', 'badge'),
    address,
    element('span', 'was'),
    element('span', 'count'),
    element('span', 'line'),
  );
  row.role = role;
  return row;
}

export function fillRow(
  row: HTMLElement,
  texts: [badge: string, host: string, path: string, was: string, line: string],
  count = '',
): void {
  const [badge, address, was, counted, line] = row.children;
  setText(counted!, count);
  for (const [i, node] of [badge, ...address!.children, was, line].entries())
    setText(node!, texts[i]!.slice(0, SHOWN_LENGTH));
}

export function fillUrlRow(
  row: HTMLElement,
  scene: Scene,
  index: number,
  label = hostAndPath(scene.urls[index]!),
): void {
  const [status, before, line] = [scene.status[index]!, scene.before[index]!, scene.line[index]!];
  setAttributes(row, {
    'data-status': statusNames[status]!,
    'data-at-cursor': line === scene.cursorLine ? '' : null,
  });
  fillRow(
    row,
    [
      STATUS_LABELS[status]!,
      ...label,
      status === before ? '' : `was ${statusNames[before]}`,
      line ? `line ${line}` : '',
    ],
    scene.weights && describeCount(scene.weights, index),
  );
}

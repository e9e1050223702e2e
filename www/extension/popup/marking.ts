// The button that marks blocked links, and its choice of crawler.
import { byId } from '../../dom.js';
import { messageOf, number } from '../../words.js';
import type { Marks, Report } from '../messages.js';
import { ask } from './ask.js';

function describe({ blocked, allowed, elsewhere }: Marks): string {
  const counts = `${number(blocked)} blocked, ${number(allowed)} allowed`;
  return elsewhere ? `${counts}, ${number(elsewhere)} to other sites not judged` : counts;
}

export function offerMarking(tabId: number, { verdicts, marked }: Report): void {
  if (verdicts.length === 0 && !marked) return;
  const [select, button, status] = [byId<HTMLSelectElement>('agent'), byId('mark'), byId('marks')];
  const label = () => (button.textContent = marked ? 'Remove marks' : 'Mark blocked links');
  // One at a time, so that a slow answer cannot undo a later choice.
  let queue = Promise.resolve();

  async function mark(agent: string | null): Promise<void> {
    try {
      const marks = await ask<Marks | null>({ type: 'mark', tabId, agent });
      marked = agent;
      status.textContent = marks ? describe(marks) : '';
    } catch (error) {
      status.textContent = `The marks were not changed. ${messageOf(error)}`;
    }
    label();
  }

  const names = verdicts.length > 0 ? verdicts.map(({ crawler }) => crawler.name) : [marked!];
  select.append(...names.map((name) => new Option(name, name, false, name === marked)));
  select.addEventListener(
    'change',
    () => (queue = queue.then(() => (marked ? mark(select.value) : undefined))),
  );
  button.addEventListener('click', () => (queue = queue.then(() => mark(marked ? null : select.value))));
  label();
  byId('marking').hidden = false;
}

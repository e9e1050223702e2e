// The list of known crawlers under the crawler field.
import { crawlers, identify } from 'robotlens/tools';
import { byId, element, setAttributes } from '../dom.js';
import type { Tester } from '../tester.js';
import { describeCrawler } from '../words.js';
import { createField } from './field.js';

const ANY = { name: '*', about: 'Any crawler without a group of its own' };
const CHOICES = crawlers
  .toSorted((a, b) => +b.major - +a.major)
  .map((crawler) => ({ name: crawler.name, about: describeCrawler(crawler) }))
  .toSpliced(crawlers.filter(({ major }) => major).length, 0, ANY);

/** `name` is what the engine made of the name or header in `value`. */
function crawlerHint(value: string, name: string): string {
  if (name === ANY.name) return ANY.about;
  const crawler = identify(value);
  const about = crawler ? describeCrawler(crawler) : 'Not a known crawler';
  return name.toLowerCase() === value.toLowerCase() ? about : `Read as ${name} · ${about}`;
}

function attachCrawlerPicker(): void {
  const [input, list] = [byId<HTMLInputElement>('agent'), byId('agents')];
  let shown = CHOICES;
  let active = -1;

  function activate(index: number): void {
    active = index;
    for (const [i, option] of [...list.children].entries()) option.ariaSelected = String(i === index);
    setAttributes(input, { 'aria-activedescendant': list.children[index]?.id ?? null });
    list.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  function show(choices: typeof CHOICES): void {
    shown = choices;
    list.replaceChildren(
      ...choices.map(({ name, about }, i) => {
        const option = element('li', '', element('b', '', name), ' ', element('span', '', about));
        setAttributes(option, { role: 'option', id: `agent-${i}` });
        option.addEventListener('click', () => pick(name));
        return option;
      }),
    );
    list.hidden = choices.length === 0;
    input.ariaExpanded = String(!list.hidden);
    activate(-1);
  }

  function pick(name: string): void {
    input.value = name;
    input.dispatchEvent(new Event('change'));
    show([]);
  }

  input.addEventListener('focus', () => input.select());
  input.addEventListener('click', () => show(CHOICES));
  input.addEventListener('blur', () => show([]));
  input.addEventListener('input', () => {
    const query = input.value.trim().toLowerCase();
    show(CHOICES.filter(({ name, about }) => `${name} ${about}`.toLowerCase().includes(query)));
  });
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') show([]);
    if (event.key === 'Enter') pick(shown[active]?.name ?? input.value);
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    if (list.hidden) show(CHOICES);
    activate(
      event.key === 'ArrowDown' ? (active + 1) % shown.length : (active > 0 ? active : shown.length) - 1,
    );
  });
  // The field keeps the focus while an option is clicked.
  list.addEventListener('mousedown', (event) => event.preventDefault());
}

export function createCrawlerField(tester: Tester, onEdit: () => void) {
  attachCrawlerPicker();
  const apply = (value: string) => {
    tester.setAgent(value || '*');
    return crawlerHint(value, tester.session.explain('/').agent);
  };
  return createField('agent', apply, onEdit);
}

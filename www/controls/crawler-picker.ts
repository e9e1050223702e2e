// The list of known crawlers under the crawler field.
import { crawlers, identify } from 'robotlens/tools';
import { byId, element, setAttributes } from '../dom.js';
import type { Tester } from '../tester.js';
import { describeCrawler } from '../words.js';
import { createSetting } from './field.js';

const ANY = { name: '*', about: 'Any crawler without a group of its own' };
const UNKNOWN = 'Not a known crawler: use this name as typed';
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

const isHeader = (text: string) => /\/\d/.test(text);

/** The best first. What was typed comes last, as a name of its own, unless it is a known name or a header. */
function choicesFor(typed: string): typeof CHOICES {
  if (!typed) return CHOICES;
  if (isHeader(typed)) return [{ name: typed, about: 'Use this User-Agent header' }];
  const query = typed.toLowerCase();
  const words = query.split(/\s+/);
  const found = CHOICES.filter(({ name, about }) =>
    words.every((word) => `${name} ${about}`.toLowerCase().includes(word)),
  );
  const exact = found.find(({ name }) => name.toLowerCase() === query);
  // "openai" is a search for the operator, although a minor crawler is named OpenAI.
  if (exact && exact.name !== typed && identify(typed)?.operator === exact.name) return found;
  if (exact) return [exact, ...found.filter((choice) => choice !== exact)];
  return [...found, { name: typed, about: UNKNOWN }];
}

function attachCrawlerPicker(setting: ReturnType<typeof createSetting>): void {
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
    setting.edited();
    show([]);
  }

  function restore(): void {
    setting.set(setting.get());
    show([]);
  }

  const isSearching = () => input.value !== setting.get();

  input.addEventListener('focus', () => input.select());
  // Left to itself, the browser would put a caret in the old value after the click has selected it.
  input.addEventListener('mousedown', (event) => {
    if (isSearching()) return;
    event.preventDefault();
    input.focus();
  });
  input.addEventListener('click', () => {
    if (isSearching()) return;
    input.select();
    show(CHOICES);
  });
  input.addEventListener('blur', restore);
  input.addEventListener('input', (event) => {
    const typed = input.value.trim();
    const { inputType, data } = event as InputEvent;
    if (isHeader(typed) && (inputType === 'insertFromPaste' || data?.trim() === typed)) {
      pick(typed);
      return input.select();
    }
    show(choicesFor(typed));
    if (typed && shown[0]!.about !== UNKNOWN) activate(0);
  });
  input.addEventListener('keydown', (event) => {
    if (event.isComposing) return;
    const choice = shown[active];
    if (choice && (event.key === 'Enter' || event.key === 'Tab')) pick(choice.name);
    if (event.key === 'Escape') restore();
    if (list.hidden && (event.key === 'Enter' || event.key === 'Escape')) input.select();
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
  const apply = (value: string) => {
    tester.setAgent(value || '*');
    return crawlerHint(value, tester.session.explain('/').agent);
  };
  const setting = createSetting('agent', apply, onEdit);
  attachCrawlerPicker(setting);
  return { get: setting.get, set: setting.set };
}

// The list of known crawlers under the crawler field.
import { type Crawler, type Session, identify, searchCrawlers } from 'robotlens/tools';
import { byId, element, setAttributes } from '../dom.js';
import type { Tester } from '../tester.js';
import { describeCrawler, isBrowser } from '../words.js';
import { createSetting } from './field.js';

const ANY = { name: '*', about: 'Any crawler without a group of its own' };
const MAX_OWN = 50;
const UNKNOWN = 'Not a known crawler: use this name as typed';

interface Choice {
  name: string;
  about: string;
}

const choiceOf = (crawler: Crawler): Choice => ({ name: crawler.name, about: describeCrawler(crawler) });

/** `name` is what the engine made of the name or header in `value`. */
function crawlerHint(value: string, name: string): string {
  if (isBrowser(value, name))
    return 'A browser, not a crawler. The verdicts are for a crawler that no group names';
  if (name === ANY.name)
    return isHeader(value)
      ? 'No crawler’s name in this. The verdicts are for a crawler that no group names'
      : ANY.about;
  const crawler = identify(value);
  const about = crawler ? describeCrawler(crawler) : 'Not a known crawler';
  return name.toLowerCase() === value.toLowerCase() ? about : `Read as ${name} · ${about}`;
}

/** A log line counts too. */
const isHeader = (text: string) => /[/(;]|.@|^user-agent:/i.test(text);

/** The names in the file that the crawler table lacks. */
function ownNames(session: Session): string[] {
  const agents = session.tokens().filter(({ kind }) => kind === 'agent');
  const names = new Set(agents.map(({ from, to }) => session.text.slice(from, to)));
  return [...names].filter((name) => name !== ANY.name && !identify(name));
}

/** The best first. What was typed comes last, as a name of its own, unless it is a known name or a header. */
function choicesFor(typed: string, named: string[]): Choice[] {
  if (typed.startsWith('@'))
    return [{ name: typed, about: 'Not one crawler' }, ...searchCrawlers(typed.slice(1)).map(choiceOf)];
  if (isHeader(typed)) return [{ name: typed, about: 'Use this User-Agent header' }];
  if (typed === ANY.name) return [ANY];
  const found = searchCrawlers(typed);
  const own = named
    .filter((name) => name.toLowerCase().includes(typed.toLowerCase()))
    .slice(0, MAX_OWN)
    .map((name) => ({ name, about: 'Named in this file · not a known crawler' }));
  const choices = [...found.map(choiceOf), ...own];
  if (!typed) return choices.toSpliced(found.filter(({ major }) => major).length, 0, ANY);
  const isListed = choices.some(({ name }) => name.toLowerCase() === typed.toLowerCase());
  return isListed || identify(typed) ? choices : [...choices, { name: typed, about: UNKNOWN }];
}

function attachCrawlerPicker(setting: ReturnType<typeof createSetting>, tester: Tester): void {
  const [input, list] = [byId<HTMLInputElement>('agent'), byId('agents')];
  let shown: Choice[] = [];
  let named: string[] = [];
  let active = -1;

  function activate(index: number): void {
    active = index;
    for (const [i, option] of [...list.children].entries()) option.ariaSelected = String(i === index);
    setAttributes(input, { 'aria-activedescendant': list.children[index]?.id ?? null });
    list.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  function show(choices: Choice[]): void {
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

  input.addEventListener('focus', () => {
    named = ownNames(tester.session);
    input.select();
  });
  // Left to itself, the browser would put a caret in the old value after the click has selected it.
  input.addEventListener('mousedown', (event) => {
    if (isSearching()) return;
    event.preventDefault();
    input.focus();
  });
  input.addEventListener('click', () => {
    if (isSearching()) return;
    input.select();
    show(choicesFor('', named));
  });
  input.addEventListener('blur', restore);
  input.addEventListener('input', (event) => {
    const typed = input.value.trim();
    const { inputType, data } = event as InputEvent;
    if (isHeader(typed) && (inputType === 'insertFromPaste' || data?.trim() === typed)) {
      pick(typed);
      return input.select();
    }
    show(choicesFor(typed, named));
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
    if (list.hidden) show(choicesFor('', named));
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
    const agent = tester.agentName;
    byId('agent-hint').classList.toggle('unknown', agent !== ANY.name && !identify(value));
    return crawlerHint(value, agent);
  };
  const setting = createSetting('agent', apply, onEdit);
  attachCrawlerPicker(setting, tester);
  return {
    get: setting.get,
    set: setting.set,
    /** As if it were picked from the list. */
    choose(name: string): void {
      setting.set(name);
      onEdit();
    },
  };
}

// The crawler field. What is typed in it is a search, and becomes the crawler only when it is chosen.
import { identify, searchCrawlers } from 'robotlens/tools';
import { create } from './dom.js';

const MAX_MATCHES = 30;

interface Choice {
  agent: string;
  detail: string;
  isUnknown?: boolean;
}

const isUnknown = (agent: string) => agent !== '*' && !identify(agent);

/** The crawler that the text names in full, by its name, its label in Search Console, its header or a log line. */
function namedBy(text: string): Choice | undefined {
  if (text === '' || text === '*') return { agent: '*', detail: 'Any other crawler' };
  // Some search words, such as "openai", are also little-used names, which the search ranks lower.
  const [best] = searchCrawlers(text);
  if (best?.name.toLowerCase() === text.toLowerCase())
    return { agent: best.name, detail: best.operator ?? '' };
  const crawler = identify(text);
  if (!crawler || crawler.name.toLowerCase() === text.toLowerCase()) return undefined;
  return { agent: text, detail: `Read as ${crawler.name}` };
}

function choicesFor(text: string, current: string): Choice[] {
  const named = namedBy(text);
  const matches = searchCrawlers(text.replace(/^@/, ''))
    .slice(0, MAX_MATCHES)
    .filter(({ name }) => name !== named?.agent)
    .map(({ name, operator }) => ({ agent: name, detail: operator ?? '' }));
  if (text.startsWith('@'))
    return [{ agent: current, detail: `Stays, as ${text} is not one crawler` }, ...matches];
  if (named) return [named, ...matches];
  if (identify(text)) return matches;
  return [...matches, { agent: text, detail: 'Use as an unknown crawler', isUnknown: true }];
}

export class CrawlerField {
  readonly input = create('input', {
    role: 'combobox',
    placeholder: '*',
    spellcheck: 'false',
    autocomplete: 'off',
    autocapitalize: 'off',
    'aria-autocomplete': 'list',
    'aria-controls': 'crawlers',
  });
  readonly #list = create('ul', { id: 'crawlers', role: 'listbox', 'aria-label': 'Matches', tabindex: '-1' });
  readonly #caption = create('span', {});
  readonly dom = create(
    'span',
    { class: 'crawler' },
    create('label', {}, this.#caption, this.input),
    this.#list,
  );
  #agent = '*';
  /** What Escape goes back to. A name typed in full applies at once, though it may be on the way to another. */
  #settled = '*';
  #choices: Choice[] = [];
  #active = -1;

  constructor(private readonly onChoose: (agent: string) => void) {
    const { input } = this;
    input.addEventListener('input', () => this.#search());
    input.addEventListener('keydown', (event) => this.#onKey(event));
    input.addEventListener('blur', () => this.#leave());
    // With the old value selected, a paste replaces it and two headers are never spliced.
    input.addEventListener('click', () => this.#list.hidden && input.select());
    this.#list.addEventListener('mousedown', (event) => event.preventDefault());
  }

  show(agent: string): void {
    this.input.value = this.#agent = this.#settled = agent;
    this.#caption.textContent = isUnknown(agent) ? 'Unknown crawler' : 'Crawler';
    this.#caption.classList.toggle('unknown', isUnknown(agent));
    this.#offer([]);
  }

  #apply(agent: string): void {
    if (agent !== this.#agent) this.onChoose((this.#agent = agent));
  }

  #choose(agent: string): void {
    this.#apply(agent);
    this.show(agent);
  }

  #leave(): void {
    if (!this.#list.hidden) this.#choose(namedBy(this.input.value.trim())?.agent ?? this.#settled);
  }

  #search(): void {
    const text = this.input.value.trim();
    this.#apply(namedBy(text)?.agent ?? this.#settled);
    this.#offer(choicesFor(text, this.#settled));
  }

  #offer(choices: Choice[]): void {
    this.#choices = choices;
    this.#list.replaceChildren(
      ...choices.map(({ agent, detail }, i) => {
        const option = create(
          'li',
          { id: `crawler-${i}`, role: 'option' },
          agent,
          ' ',
          create('small', {}, detail),
        );
        option.addEventListener('click', () => this.#choose(agent));
        return option;
      }),
    );
    this.#list.hidden = choices.length === 0;
    this.input.ariaExpanded = String(choices.length > 0);
    this.#activate(choices[0]?.isUnknown ? -1 : 0);
  }

  #activate(index: number): void {
    this.#active = index;
    const options = [...this.#list.children];
    options.forEach((option, i) => (option.ariaSelected = String(i === index)));
    const option = options[index];
    if (option) this.input.setAttribute('aria-activedescendant', option.id);
    else this.input.removeAttribute('aria-activedescendant');
    option?.scrollIntoView({ block: 'nearest' });
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.isComposing || (this.#list.hidden && key !== 'ArrowDown')) return;
    const choice = this.#choices[this.#active];
    if (this.#list.hidden) this.#search();
    else if (key === 'ArrowDown') this.#activate(Math.min(this.#active + 1, this.#choices.length - 1));
    else if (key === 'ArrowUp') this.#activate(Math.max(this.#active - 1, 0));
    else if (key === 'Escape') this.#choose(this.#settled);
    else if (key !== 'Enter' && key !== 'Tab') return;
    else if (choice) this.#choose(choice.agent);
    if (key !== 'Tab') event.preventDefault();
  }
}

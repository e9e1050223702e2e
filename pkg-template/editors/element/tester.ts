// The parts of the element that need the engine: the crawler field, the URL list, its totals and the sentences.
import { lintKeymap } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { keymap, placeholder, type EditorView } from '@codemirror/view';
import type { Session } from 'robotlens/tools';
import { statusNames } from 'robotlens/tools';
import { blockedUrls } from '../codemirror/blocked-urls.js';
import { robotsTxt } from '../codemirror/language.js';
import { robotsProblems } from '../codemirror/problems.js';
import { configure, findMirror, watch } from '../codemirror/session.js';
import { formatCount } from '../marks.js';
import type { Content } from './content.js';
import { CrawlerField } from './crawler-field.js';
import { create } from './dom.js';
import { Purposes } from './purposes.js';
import { TextBox } from './text-box.js';

function totals(session: Session | undefined): string {
  if (!session) return 'Not tested';
  const counts = statusNames.map(() => 0);
  const { status } = session.verdicts();
  for (let i = 0; i < status.length; i++) counts[status[i]!]!++;
  return statusNames
    .map((name, i) => `${formatCount(counts[i]!)} ${name.replace('-', ' ')}`)
    .filter((_, i) => counts[i]! > 0)
    .join(', ');
}

/** What the file's editor needs for a `Tester` to use it. */
export const checking = ({ agent, origin }: Content): Extension => [
  robotsTxt({ agent, origin }),
  robotsProblems,
  keymap.of(lintKeymap),
];

export class Tester {
  readonly pane: HTMLElement;
  readonly crawler: CrawlerField;
  readonly list: TextBox;
  readonly #purposes: Purposes;

  constructor(
    root: ShadowRoot,
    private readonly file: EditorView,
    private readonly content: Content,
  ) {
    const status = create('span', { role: 'status' });
    const bar = create('div', { class: 'bar', part: 'bar' }, create('strong', {}, 'URLs'), status);
    this.pane = create('div', { class: 'pane', part: 'urls' }, bar);
    this.list = new TextBox({
      root,
      parent: this.pane,
      label: 'URLs',
      text: content.urls,
      extensions: [blockedUrls(file), placeholder('One URL or path on each line')],
      onEdit: (urls) => (content.urls = urls),
    });
    bar.append(this.list.buttons);
    this.#purposes = new Purposes(file);
    this.pane.append(this.#purposes.dom);
    watch(file, () => {
      const text = totals(findMirror(file)?.current);
      if (status.textContent !== text) status.textContent = text;
    });
    this.crawler = new CrawlerField((agent) => {
      content.agent = agent;
      configure(file, { agent });
    });
    this.crawler.show(content.agent);
  }

  showSettings(): void {
    const { agent, origin } = this.content;
    this.crawler.show(agent);
    configure(this.file, { agent, origin });
  }

  /** Trying other URLs and crawlers changes nothing that the form sends, so `readonly` allows it. */
  setDisabled(disabled: boolean): void {
    this.list.setAccess({ disabled, readOnly: false, required: false });
    this.crawler.input.disabled = disabled;
    this.#purposes.dom.tabIndex = disabled ? -1 : 0;
  }

  destroy(): void {
    this.#purposes.destroy();
    this.list.view.destroy();
  }
}

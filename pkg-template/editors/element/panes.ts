// What the element shows: the file's editor, the crawler field and the URL list.
import { autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintKeymap } from '@codemirror/lint';
import { Annotation, Compartment, EditorState, Transaction, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { crawlers, type Session } from 'robotlens/tools';
import { STATUS_NAMES, blockedUrls } from '../codemirror/blocked-urls.js';
import { robotsTxt } from '../codemirror/language.js';
import { robotsProblems } from '../codemirror/problems.js';
import { configure } from '../codemirror/session.js';
import { formatCount } from '../marks.js';
import { EDITOR_THEME, STYLES } from './styles.js';

export interface Content {
  text: string;
  /** One on each line. */
  urls: string;
  agent: string;
  origin: string | undefined;
}

export interface Access {
  disabled: boolean;
  readOnly: boolean;
  required: boolean;
}

const MARKUP = `<style>${STYLES}</style>
<div class="frame" part="frame">
  <div class="pane" part="file">
    <div class="bar" part="bar">
      <strong>robots.txt</strong>
      <label>Crawler <input list="crawlers" placeholder="*" spellcheck="false" autocomplete="off"></label>
      <datalist id="crawlers"></datalist>
    </div>
  </div>
  <div class="pane" part="urls">
    <div class="bar" part="bar"><strong>URLs</strong><span role="status"></span></div>
  </div>
</div>`;

function totals(session: Session): string {
  const counts = STATUS_NAMES.map(() => 0);
  const { status } = session.verdicts();
  for (let i = 0; i < status.length; i++) counts[status[i]!]!++;
  return STATUS_NAMES.map((name, i) => `${formatCount(counts[i]!)} ${name.replace('-', ' ')}`)
    .filter((_, i) => counts[i]! > 0)
    .join(', ');
}

function accessExtension({ disabled, readOnly, required }: Access): Extension {
  return [
    EditorState.readOnly.of(disabled || readOnly),
    EditorView.editable.of(!disabled),
    EditorView.contentAttributes.of(
      disabled ? { 'aria-disabled': 'true' } : { tabindex: '0', 'aria-required': `${required}` },
    ),
  ];
}

const byScript = Annotation.define<boolean>();

/** Like setting a textarea's value, this is no edit by the user, and cannot be undone. */
function replaceText(view: EditorView, insert: string): void {
  const { doc, selection } = view.state;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: Math.min(selection.main.head, insert.length) },
    annotations: [byScript.of(true), Transaction.addToHistory.of(false)],
  });
}

export class Panes {
  readonly file: EditorView;
  readonly #list: EditorView;
  readonly #agent: HTMLInputElement;
  readonly #access = new Compartment();

  /** The user's changes are written to `content`. `edited` is called for those to the file. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly content: Content,
    edited: () => void,
  ) {
    root.innerHTML = MARKUP;
    const status = root.querySelector('[role=status]')!;
    const onChange = (session: Session) => {
      const text = totals(session);
      if (status.textContent !== text) status.textContent = text;
    };
    const { agent, origin } = content;
    this.file = this.#editor('file', 'robots.txt', 'text', edited, [
      robotsTxt({ agent, origin, onChange }),
      robotsProblems,
      lineNumbers(),
      autocompletion(),
      keymap.of(lintKeymap),
    ]);
    this.#list = this.#editor('urls', 'URLs', 'urls', undefined, [
      blockedUrls(this.file),
      placeholder('One URL or path on each line'),
    ]);
    root.querySelector('datalist')!.append(...crawlers.map(({ name }) => new Option(name)));
    this.#agent = root.querySelector('input')!;
    this.#agent.addEventListener('input', () => {
      content.agent = this.#agent.value.trim() || '*';
      configure(this.file, { agent: content.agent });
    });
    this.#agent.value = agent;
  }

  /** Shows a part of `content` that script has changed. */
  show(part: keyof Content): void {
    const { agent, origin } = this.content;
    if (part === 'text' || part === 'urls')
      return replaceText(part === 'text' ? this.file : this.#list, this.content[part]);
    this.#agent.value = agent;
    configure(this.file, { agent, origin });
  }

  setAccess(access: Access): void {
    const reconfigure = (view: EditorView, to: Access) =>
      view.dispatch({ effects: this.#access.reconfigure(accessExtension(to)) });
    reconfigure(this.file, access);
    // Trying other URLs changes nothing that the form sends.
    reconfigure(this.#list, { disabled: access.disabled, readOnly: false, required: false });
    this.#agent.disabled = access.disabled;
  }

  destroy(): void {
    this.#list.destroy();
    this.file.destroy();
    this.root.replaceChildren();
  }

  #editor(
    pane: string,
    label: string,
    part: 'text' | 'urls',
    edited: (() => void) | undefined,
    extensions: Extension,
  ): EditorView {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((each) => each.annotation(byScript))) return;
      this.content[part] = state.doc.toString();
      edited?.();
    });
    return new EditorView({
      doc: this.content[part],
      root: this.root,
      parent: this.root.querySelector(`[part=${pane}]`)!,
      extensions: [
        extensions,
        listener,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.theme(EDITOR_THEME),
        EditorView.contentAttributes.of({ 'aria-label': label }),
        this.#access.of([]),
      ],
    });
  }
}

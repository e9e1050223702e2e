import { readUrlLine } from 'robotlens/urls';
import { checkSettings, checkUrls, type Settings } from '../mirror.js';
import type { Content } from './content.js';
import { engineFailure } from './engine.js';
import { FormControl } from './form-control.js';
import { Panes } from './panes.js';

const PROPERTIES = [
  'name',
  'disabled',
  'readOnly',
  'required',
  'defaultValue',
  'value',
  'urls',
  'agent',
  'origin',
] as const;

/** Without the engine, nothing can check these settings, and nothing uses them. */
function check(settings: Settings): void {
  if (!engineFailure()) checkSettings(settings);
}

/** `<robots-editor>`: a robots.txt editor with a list of URLs, which a form treats like a textarea. */
export class RobotsEditor extends FormControl {
  static readonly observedAttributes = ['value', 'urls', 'agent', 'origin', 'readonly', 'required'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #content: Content = { text: '', urls: '', agent: '*', origin: undefined };
  /** Only while connected, since the editors listen to the window. */
  #panes: Panes | undefined;
  /** Whether the value has stopped following the default. */
  #dirty = false;
  /** The value before the user's edits, until `change` reports them. */
  #beforeEdits: string | undefined;
  #sent = '';
  #customError = '';

  constructor() {
    super();
    // The parser may add the text after it has connected the element.
    new MutationObserver(() => this.#followDefault()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    // The inner fields' own events would look like changes to the value.
    this.#root.addEventListener('input', (event) => event.stopPropagation());
    this.#root.addEventListener('focusout', () => this.#commit());
    // A click on a label arrives at the element itself.
    this.addEventListener('click', (event) => event.composedPath()[0] === this && this.focus());
  }

  get value(): string {
    this.#followDefault();
    return this.#content.text;
  }
  set value(text: string | null | undefined) {
    this.#dirty = true;
    this.#setText(String(text ?? ''));
  }

  /** The element's text. As in a textarea, a line break straight after the tag is not part of it. */
  get defaultValue(): string {
    return this.textContent.replace(/^\n/, '');
  }
  set defaultValue(text: string) {
    this.textContent = String(text).replace(/^\n/, '\n\n');
    this.#followDefault();
  }

  /** Set it to an array, or to a string with white space between the URLs. */
  get urls(): string[] {
    return this.#content.urls
      .split(/[\r\n]/)
      .map((line) => readUrlLine(line))
      .filter(({ kind }) => kind === 'url' || kind === 'invalid')
      .map(({ text }) => text);
  }
  set urls(urls: readonly string[] | string | null | undefined) {
    const list = typeof urls === 'string' ? urls.trim().split(/\s+/) : (urls ?? []);
    checkUrls(list);
    this.#set('urls', list.join('\n'));
  }

  get agent(): string {
    return this.#content.agent;
  }
  set agent(agent: string | null | undefined) {
    check({ agent: agent || '*' });
    this.#set('agent', agent || '*');
  }

  get origin(): string | undefined {
    return this.#content.origin;
  }
  set origin(origin: string | null | undefined) {
    check({ origin: origin || undefined });
    this.#set('origin', origin || undefined);
  }

  override focus(options?: FocusOptions): void {
    if (this.matches(':disabled')) return;
    if (!options?.preventScroll) this.scrollIntoView({ block: 'nearest' });
    this.#panes?.file.view.focus();
  }

  setCustomValidity(message: string): void {
    this.#customError = message;
    this.#updateForm();
  }

  connectedCallback(): void {
    if (!this.isConnected || this.#panes) return;
    this.#followDefault();
    this.#panes = new Panes(this.#root, this.#content, () => this.#edited());
    this.#updateAccess();
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const early = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
    }
  }

  disconnectedCallback(): void {
    this.#panes?.destroy();
    this.#panes = undefined;
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === 'readonly' || name === 'required') this.#updateAccess();
    else Reflect.set(RobotsEditor.prototype, name, value, this);
  }

  formDisabledCallback(): void {
    this.#updateAccess();
  }

  formResetCallback(): void {
    this.#beforeEdits = undefined;
    this.#dirty = false;
    // Even if the text is the same, the history must go.
    this.#content.text = this.getAttribute('value') ?? this.defaultValue;
    this.#panes?.show('text');
    this.#updateForm();
    this.#dirty = this.hasAttribute('value');
  }

  formStateRestoreCallback(text: string): void {
    this.value = text;
  }

  #set<Part extends keyof Content>(part: Part, value: Content[Part]): void {
    if (this.#content[part] === value) return;
    this.#content[part] = value;
    this.#panes?.show(part);
  }

  /** A framework sets the value that it has just been told of. That must leave the cursor and the history alone. */
  #setText(text: string): void {
    if (text === this.#content.text) return;
    this.#set('text', text);
    this.#updateForm();
  }

  #followDefault(): void {
    if (!this.#dirty) this.#setText(this.defaultValue);
  }

  #edited(): void {
    this.#dirty = true;
    this.#beforeEdits ??= this.#sent;
    this.#updateForm();
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    // A quick fix can be clicked while the focus is elsewhere, and then no blur will follow.
    if (!this.#root.activeElement) this.#commit();
  }

  #commit(): void {
    const changed = this.#beforeEdits !== undefined && this.#beforeEdits !== this.#content.text;
    this.#beforeEdits = undefined;
    // The focus can be lost in the middle of an editor's update, when a listener could not set the value.
    if (changed)
      queueMicrotask(() => this.dispatchEvent(new Event('change', { bubbles: true, composed: true })));
  }

  #updateAccess(): void {
    this.#panes?.setAccess({
      disabled: this.matches(':disabled'),
      readOnly: this.readOnly,
      required: this.required,
    });
    this.#updateForm();
  }

  #updateForm(): void {
    this.#sent = this.#content.text;
    this.internals.setFormValue(this.#sent);
    const flags = { valueMissing: this.required && this.#sent === '', customError: this.#customError !== '' };
    this.internals.setValidity(
      flags,
      this.#customError || 'Fill in the robots.txt.',
      this.#panes?.file.view.contentDOM,
    );
  }
}

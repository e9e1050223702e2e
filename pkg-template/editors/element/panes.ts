// What the element shows: the file's editor and, where the engine can run, the tester beside it.
import { lineNumbers } from '@codemirror/view';
import type { Content } from './content.js';
import { create } from './dom.js';
import { engineFailure } from './engine.js';
import { STYLES } from './styles.js';
import { Tester, checking } from './tester.js';
import { TextBox, type Access } from './text-box.js';

/** A Content Security Policy may forbid a `<style>`, but not a constructed sheet. */
function adoptStyles(root: ShadowRoot): void {
  const sheet = new (root.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
}

const failureNote = (failure: string) =>
  create(
    'p',
    { class: 'failure', role: 'status' },
    create('strong', {}, 'This file is not being checked, but you can still edit it. '),
    failure,
  );

export class Panes {
  readonly file: TextBox;
  readonly #tester: Tester | undefined;

  /** The user's changes are written to `content`. `edited` is called for those to the file. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly content: Content,
    edited: () => void,
  ) {
    const failure = engineFailure();
    const bar = create('div', { class: 'bar', part: 'bar' }, create('strong', {}, 'robots.txt'));
    const pane = create('div', { class: 'pane', part: 'file' }, bar);
    const frame = create('div', { class: 'frame', part: 'frame' }, pane);
    adoptStyles(root);
    root.replaceChildren(create('div', { class: 'sizer' }, frame));
    this.file = new TextBox({
      root,
      parent: pane,
      label: 'robots.txt',
      text: content.text,
      extensions: [lineNumbers(), failure ? [] : checking(content)],
      onEdit(text) {
        content.text = text;
        edited();
      },
    });
    if (failure) pane.append(failureNote(failure));
    else {
      this.#tester = new Tester(root, this.file.view, content);
      bar.append(this.#tester.crawler.dom);
      frame.append(this.#tester.pane);
    }
    bar.append(this.file.buttons);
  }

  /** Shows a part of `content` that script has changed. */
  show(part: keyof Content): void {
    if (part === 'text') this.file.open(this.content.text);
    else if (part === 'urls') this.#tester?.list.open(this.content.urls);
    else this.#tester?.showSettings();
  }

  setAccess(access: Access): void {
    this.file.setAccess(access);
    this.#tester?.setDisabled(access.disabled);
  }

  destroy(): void {
    // First, since a field that loses the focus may still speak to the editors.
    this.root.replaceChildren();
    this.#tester?.destroy();
    this.file.view.destroy();
  }
}

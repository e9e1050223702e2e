// The sentences that say what the file does to the crawlers of each purpose.
import type { EditorView } from '@codemirror/view';
import { overview } from 'robotlens/tools';
import { findMirror, watch } from '../codemirror/session.js';
import { DEEP_LINT_DELAY, LINT_DELAY } from '../mirror.js';
import { retried } from '../retry.js';
import { create } from './dom.js';

/** Proofs for a longer file may outlast a frame, so they wait until the typing has stopped. */
const QUICK_LENGTH = 20_000;

export class Purposes {
  readonly dom = create('ul', {
    class: 'purposes',
    part: 'purposes',
    tabindex: '0',
    'aria-label': 'Who may read the site',
  });
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The document that is described, or about to be. */
  #doc: EditorView['state']['doc'] | undefined;

  constructor(private readonly file: EditorView) {
    watch(file, () => this.#schedule());
    this.#schedule();
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    const { doc } = this.file.state;
    if (doc === this.#doc) return;
    this.#doc = doc;
    this.dom.ariaBusy = 'true';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(), doc.length > QUICK_LENGTH ? DEEP_LINT_DELAY : LINT_DELAY);
  }

  #draw(): void {
    const session = findMirror(this.file)?.current;
    let sentences: string[] = [];
    try {
      // The session's own overview would also count every crawler's URLs, which no sentence needs.
      if (session) sentences = retried(() => overview(session.text)).purposes.map(({ sentence }) => sentence);
    } finally {
      // Even after a failure, nothing said of an earlier text may stay.
      this.dom.replaceChildren(...sentences.map((sentence) => create('li', {}, sentence)));
      this.dom.ariaBusy = null;
    }
  }
}

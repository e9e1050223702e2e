// Which draft is on show. It saves that draft as it changes, and keeps it when another is opened.
import type { ListEditor } from './editors/list-editor.js';
import { attempt, dismiss, notify } from './notice.js';
import { type DraftKey, DraftStore } from './storage/draft-store.js';
import type { Draft } from './storage/draft.js';
import { afterPause } from './timing.js';

export interface Stage {
  list: ListEditor;
  read(): Draft;
  /** If it throws, the stage is as it was. */
  show(draft: Draft): void;
}

const NOT_SAVED =
  'This browser’s storage is full or switched off, so your work will not survive a reload. Download or share it to keep it.';

export class Workspace {
  readonly store = new DraftStore(() => notify(NOT_SAVED));
  #stage: Stage;
  #key: DraftKey | undefined;
  #dirty = false;
  /** An untouched sample is not worth a place among the drafts. */
  #disposable = true;
  #saveSoon = afterPause(400, () => this.#save());

  constructor(stage: Stage) {
    this.#stage = stage;
    const secure = () => {
      this.#save();
      return this.store.secure();
    };
    document.addEventListener('visibilitychange', secure);
    addEventListener('beforeunload', (event) => {
      if (!secure() && !this.#disposable) event.preventDefault();
    });
  }

  async start(sample: Draft): Promise<void> {
    await this.store.connect();
    await attempt('Your last draft could not be opened.', async () => {
      const [key] = await this.store.keys();
      if (key) this.#show(await this.store.read(key), key, false);
    });
    if (!this.#key) this.#show(sample, undefined, true);
  }

  touch(): void {
    this.#dirty = true;
    this.#disposable = false;
    this.#saveSoon();
  }

  open(draft: Draft, { key, sample = false }: { key?: DraftKey; sample?: boolean } = {}): void {
    this.#save();
    const [previous, disposable] = [this.#key, this.#disposable];
    this.#show(draft, key, sample);
    this.#key = this.store.save(draft, key ?? (disposable ? previous : undefined));
    if (this.store.failing) notify(NOT_SAVED);
    else if (!previous || disposable) dismiss();
    else
      notify('Your previous work is kept under Drafts.', {
        label: 'Go back to it',
        run: () => this.restore(previous),
      });
  }

  restore(key: DraftKey): Promise<boolean> {
    return attempt('The draft could not be opened.', async () =>
      this.open(await this.store.read(key), { key }),
    );
  }

  async others(): Promise<DraftKey[]> {
    return (await this.store.keys()).filter((key) => key[1] !== this.#key?.[1]);
  }

  #show(draft: Draft, key: DraftKey | undefined, disposable: boolean): void {
    this.#stage.show(draft);
    this.#key = key;
    this.#dirty = false;
    this.#disposable = disposable;
  }

  #save(): void {
    if (this.#dirty) this.#key = this.store.save(this.#stage.read(), this.#key);
    this.#dirty = false;
  }
}

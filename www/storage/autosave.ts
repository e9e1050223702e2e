// Keeps the draft on show saved, and knows its key.
import { dismiss, notify } from '../notice.js';
import { afterPause } from '../timing.js';
import { setBookmark } from './bookmark.js';
import { type DraftKey, isSameKey } from './draft-key.js';
import { DraftStore } from './draft-store.js';
import { type Draft, toRecord } from './draft.js';

export const NOT_SAVED =
  'This browser’s storage is full or switched off, so your work will not survive a reload. Download or share it to keep it.';

export class Autosave {
  readonly store = new DraftStore({
    failed: () => notify(NOT_SAVED),
    // The other tab has taken the draft its own way, so this one keeps what it shows as another.
    superseded: (key) => isSameKey(key, this.key) && this.start(undefined),
    deleted: (key) => {
      if (!isSameKey(key, this.key)) return;
      const keep = () => {
        this.start(this.key);
        dismiss();
      };
      notify('This draft was deleted in another tab.', { label: 'Keep it', run: keep });
    },
  });
  /** None for an untouched sample or blank draft, which is not worth a place among the drafts. */
  key: DraftKey | undefined;
  #read: () => Draft;
  #dirty = false;
  #saveSoon = afterPause(400, () => this.save());

  constructor(read: () => Draft) {
    this.#read = read;
    const secure = () => {
      this.save();
      return this.store.secure();
    };
    document.addEventListener('visibilitychange', secure);
    addEventListener('beforeunload', (event) => {
      if (!secure() && this.key) event.preventDefault();
    });
  }

  touch(): void {
    this.#dirty = true;
    this.#saveSoon();
  }

  /** Saves any change now. `draft` stands in for the stage, when that has already moved on. */
  save(draft?: Draft): void {
    if (this.#dirty) this.resume(this.store.save(draft ?? this.#read(), this.key));
  }

  /** What is on show is new work. It takes the place of the draft with this key, if any. */
  start(replaces: DraftKey | undefined): void {
    this.resume(this.store.save(this.#read(), replaces));
  }

  /** What is on show is stored under this key, or without one is an untouched sample or blank draft. */
  resume(key: DraftKey | undefined): void {
    [this.key, this.#dirty] = [key, false];
    setBookmark(key ? { key } : { record: toRecord(this.#read()) });
  }
}

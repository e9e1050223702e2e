// Drafts in IndexedDB. Each save has a new key and deletes the key it grew from, so two tabs that edit one
// draft end up with one each, and neither overwrites the other.
import type { DraftKey } from './draft-key.js';
import { type Draft, fromRecord, summaryOf, toRecord } from './draft.js';
import { note, noted, strike } from './journal.js';

interface Listener {
  failed(): void;
  /** Another tab has saved a later state in this key's place. */
  superseded(key: DraftKey): void;
  /** Its user has deleted this key in another tab. */
  deleted(key: DraftKey): void;
}

type News = 'superseded' | 'deleted';

const STORE = 'drafts';
/** A longer list is stored as a blob, which the browser copies without holding up the typing. */
const BLOB_LENGTH = 1 << 20;

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });

export class DraftStore {
  #database: IDBDatabase | undefined;
  /** What storage has not taken. It stays within reach until the page closes. */
  #unsaved = new Map<DraftKey, Draft>();
  /** Keys that a save in progress, or one that failed, was to delete. */
  #superseded = new Map<DraftKey, DraftKey[]>();
  #list: { urls: string; blob: Blob } | undefined;
  #tabs = new BroadcastChannel('robotlens-drafts');
  #listener: Listener;
  failing = false;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#tabs.addEventListener('message', ({ data: [news, key] }) => listener[news as News](key));
  }

  async connect(): Promise<void> {
    try {
      const request = indexedDB.open('robotlens', 1);
      request.addEventListener('upgradeneeded', () => request.result.createObjectStore(STORE));
      this.#database = await result(request);
      for (const { key, record, deletions } of noted()) {
        await this.#write(deletions, (store) => store.put(record, key));
        strike(key);
      }
    } catch {
      this.#fail();
    }
  }

  /** The newest first. */
  async keys(): Promise<DraftKey[]> {
    const stored = this.#database ? ((await result(this.#store().getAllKeys())) as DraftKey[]) : [];
    return [...stored, ...this.#unsaved.keys()].toSorted((a, b) => b[0] - a[0]);
  }

  async read(key: DraftKey): Promise<Draft> {
    const unsaved = this.#unsaved.get(key);
    if (unsaved) return unsaved;
    const record = await result(this.#store().get(key));
    if (!record) throw new Error('It has been changed or deleted since. Look under Drafts.');
    return fromRecord(record.urls instanceof Blob ? { ...record, urls: await record.urls.text() } : record);
  }

  /** The drafts that began with the same file as this one, and are summed up alike. */
  async alike(draft: Draft): Promise<{ key: DraftKey; draft: Draft }[]> {
    const found = [];
    const summary = summaryOf(draft);
    for (const key of await this.keys()) {
      // One that cannot be read, such as a later version's, is no match.
      const stored = key[3] === summary ? await this.read(key).catch(() => undefined) : undefined;
      if (stored?.loaded === draft.loaded) found.push({ key, draft: stored });
    }
    return found;
  }

  /** Returns the new key at once, and writes in the background. */
  save(draft: Draft, replaces: DraftKey | undefined): DraftKey {
    const key: DraftKey = [Date.now(), Math.random(), draft.name, summaryOf(draft)];
    const old = replaces ? this.#forget(replaces) : [];
    if (replaces) this.#tell('superseded', replaces);
    this.#unsaved.set(key, draft);
    this.#superseded.set(key, old);
    this.#write(old, (store) =>
      store.put({ ...toRecord(draft), urls: this.#storable(draft.urls) }, key),
    ).then(
      () => {
        this.#forget(key);
        this.failing = false;
      },
      () => this.#fail(),
    );
    return key;
  }

  /** Call it when the page may close. Returns whether every draft will outlive it. */
  secure(): boolean {
    const allNoted = [...this.#unsaved].every(([key, draft]) =>
      note({ key, record: toRecord(draft), deletions: this.#superseded.get(key)! }),
    );
    return allNoted && !this.failing;
  }

  async delete(key: DraftKey): Promise<void> {
    this.#tell('deleted', key);
    const keys = this.#forget(key);
    if (this.#database) await this.#write(keys);
  }

  #tell(news: News, key: DraftKey): void {
    // oxlint-disable-next-line require-post-message-target-origin -- A channel has no target.
    this.#tabs.postMessage([news, key]);
  }

  /** Returns the key, and those that it stands in for. */
  #forget(key: DraftKey): DraftKey[] {
    const keys = [key, ...(this.#superseded.get(key) ?? [])];
    if (this.#unsaved.delete(key)) strike(key);
    this.#superseded.delete(key);
    return keys;
  }

  #write(deletions: DraftKey[], put?: (store: IDBObjectStore) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const store = this.#store('readwrite');
      store.transaction.addEventListener('complete', resolve);
      store.transaction.addEventListener('abort', reject);
      put?.(store);
      for (const key of deletions) store.delete(key);
      store.transaction.commit();
    });
  }

  #storable(urls: string): string | Blob {
    if (urls.length < BLOB_LENGTH) return urls;
    if (this.#list?.urls !== urls) this.#list = { urls, blob: new Blob([urls]) };
    return this.#list.blob;
  }

  #store(mode?: IDBTransactionMode): IDBObjectStore {
    if (!this.#database) throw new Error('Storage is switched off.');
    return this.#database.transaction(STORE, mode).objectStore(STORE);
  }

  #fail(): void {
    if (!this.failing) this.#listener.failed();
    this.failing = true;
  }
}

// A closing page may lose its last write to IndexedDB, so the write is also noted in localStorage, which
// takes it at once. The next visit repeats it.
import type { DraftKey } from './draft-key.js';
import { withLocalStorage } from './local.js';

export interface Write {
  key: DraftKey;
  record: unknown;
  deletions: DraftKey[];
}

const PREFIX = 'robotlens-write-';

/** Returns whether there was room. */
export const note = (write: Write) =>
  withLocalStorage((storage) => storage.setItem(PREFIX + write.key[1], JSON.stringify(write))) !== null;

export const strike = (key: DraftKey) => withLocalStorage((storage) => storage.removeItem(PREFIX + key[1]));

export const noted = (): Write[] =>
  withLocalStorage((storage) =>
    Object.keys(storage)
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => JSON.parse(storage.getItem(name)!)),
  ) ?? [];

// Which draft this tab shows, so that a reload comes back to it whatever other tabs do.
import type { DraftKey } from './draft-key.js';
import { withSessionStorage } from './local.js';

/** A stored draft's key, or the record of an untouched sample or blank draft, which is not stored. */
export type Bookmark = { key: DraftKey } | { record: unknown };

const NAME = 'robotlens-draft';

export const setBookmark = (bookmark: Bookmark) =>
  withSessionStorage((storage) => storage.setItem(NAME, JSON.stringify(bookmark)));

export const getBookmark = (): Bookmark | null =>
  withSessionStorage((storage) => JSON.parse(storage.getItem(NAME) ?? 'null'));

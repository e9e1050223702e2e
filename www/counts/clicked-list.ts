// Lets a tab know after a reload that its list had clicks. The list's text does not show it.
import { withSessionStorage } from '../storage/local.js';

const NAME = 'robotlens-clicks';

/** Enough to tell one tab's lists apart. */
const markOf = (list: string) => `${list.length} ${list.slice(0, 200)}`;

export const rememberClicks = (list: string) =>
  withSessionStorage((storage) => storage.setItem(NAME, markOf(list)));

export const hadClicks = (list: string) =>
  withSessionStorage((storage) => storage.getItem(NAME)) === markOf(list);

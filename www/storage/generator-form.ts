// Keeps what is typed into the generator. Each tab has its own form in sessionStorage, and localStorage holds
// the one that was edited last, for a tab that has none yet.
import { withLocalStorage, withSessionStorage } from './local.js';

/** What each field holds, by its name. */
export type FormValues = Record<string, string>;

const NAME = 'robotlens-generator';
const VERSION = 1;

const recordIn = (storage: Storage): { version?: unknown; fields?: unknown } =>
  Object(JSON.parse(storage.getItem(NAME) ?? 'null'));

const isNewer = (withStorage: typeof withLocalStorage) => Number(withStorage(recordIn)?.version) > VERSION;

function valuesIn(storage: Storage): FormValues | null {
  const { version, fields } = recordIn(storage);
  if (version !== VERSION) return null;
  const texts = Object.entries(Object(fields)).filter(([, value]) => typeof value === 'string');
  return Object.fromEntries(texts) as FormValues;
}

/** Whether a later version of the page has stored a form. This one neither reads nor replaces it. */
export const hasNewerForm = () => isNewer(withSessionStorage) || isNewer(withLocalStorage);

export const loadForm = (): FormValues | null => withSessionStorage(valuesIn) ?? withLocalStorage(valuesIn);

/** Returns whether a reload will bring these values back. */
export function saveForm(fields: FormValues): boolean {
  const json = JSON.stringify({ version: VERSION, fields });
  const saveWith = (withStorage: typeof withLocalStorage) =>
    !isNewer(withStorage) && withStorage((storage) => storage.setItem(NAME, json)) !== null;
  saveWith(withLocalStorage);
  return saveWith(withSessionStorage);
}

// What the page holds, and its stored form. Drafts and share links both use it.

export interface Draft {
  name: string;
  text: string;
  /** The text as it was loaded, which "changed" compares with. */
  loaded: string;
  /** One a line. */
  urls: string;
  agent: string;
  /** Empty for any site. */
  origin: string;
}

const VERSION = 1;
const FIELDS = ['name', 'text', 'loaded', 'urls', 'agent', 'origin'] as const;

export const toRecord = (draft: Draft) => ({ version: VERSION, ...draft });

export function fromRecord(value: unknown): Draft {
  const record = Object(value) as Record<string, unknown>;
  if (Number(record.version) > VERSION) throw new Error('It was made by a newer version of this page.');
  if (record.version !== VERSION || FIELDS.some((field) => typeof record[field] !== 'string'))
    throw new Error('It is damaged.');
  return Object.fromEntries(FIELDS.map((field) => [field, record[field]])) as unknown as Draft;
}

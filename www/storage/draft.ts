// What the page holds, and its stored form. Drafts and share links both use it.

export interface Draft {
  name: string;
  /** Whether the name was chosen. If not, it follows the site that the draft is about. */
  named: boolean;
  text: string;
  /** The text as it was loaded, which "changed" compares with. */
  loaded: string;
  /** The loaded file in base64. Empty if that is just `loaded` in UTF-8. */
  bytes: string;
  /** One a line. */
  urls: string;
  agent: string;
  /** Empty for any site. */
  origin: string;
}

export const BLANK: Draft = {
  name: 'Untitled',
  named: false,
  text: '',
  loaded: '',
  bytes: '',
  urls: '',
  agent: 'Googlebot',
  origin: '',
};

export const isEdited = ({ text, loaded }: Pick<Draft, 'text' | 'loaded'>) =>
  text !== loaded.replace(/\r\n?/g, '\n') && text !== loaded;

/** What tells two drafts of one site apart. */
export function summaryOf(draft: Draft): string {
  const lines = draft.text.trim() ? draft.text.trimEnd().split(/\r\n?|\n/).length : 0;
  return `${lines} line${lines === 1 ? '' : 's'}${isEdited(draft) ? ', edited' : ''}`;
}

const VERSION = 2;
const FIELDS = Object.keys(BLANK) as (keyof Draft)[];

export const isSameDraft = (a: Draft, b: Draft) => FIELDS.every((field) => a[field] === b[field]);

export const toRecord = ({ loaded, ...draft }: Draft) => ({
  version: VERSION,
  ...draft,
  ...(loaded !== draft.text && { loaded }),
});

export function fromRecord(value: unknown): Draft {
  const stored = Object(value) as Record<string, unknown>;
  if (Number(stored.version) > VERSION) throw new Error('It was made by a newer version of this page.');
  const record: Record<string, unknown> =
    stored.version === 1
      ? { ...stored, version: 2, named: true, bytes: '' }
      : { loaded: stored.text, ...stored };
  if (record.version !== VERSION || FIELDS.some((field) => typeof record[field] !== typeof BLANK[field]))
    throw new Error('It is damaged.');
  return Object.fromEntries(FIELDS.map((field) => [field, record[field]])) as unknown as Draft;
}

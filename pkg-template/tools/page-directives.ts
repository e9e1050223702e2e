import * as wasm from '#tools';
import { checkOneAgent } from '../base/agent.js';
import { checkArray, checkFields, checkString, checkStrings } from '../base/checks.js';
import { guarded } from '../runtime/instance.js';

export interface Page {
  /** The page's `<meta>` tags. Those that are not for the crawler are passed over. */
  meta?: readonly { name: string; content: string }[];
  /** The value of each `X-Robots-Tag` header. */
  headers?: readonly string[];
}

/** What a page asks of one crawler. Each flag says whether that directive is in force. */
export interface PageDirectives {
  noindex: boolean;
  nofollow: boolean;
  nosnippet: boolean;
  noarchive: boolean;
  nocache: boolean;
  noimageindex: boolean;
  notranslate: boolean;
  /** Has an effect only beside `noindex`. */
  indexifembedded: boolean;
  /** Characters; `null` for no limit. */
  maxSnippet: number | null;
  maxImagePreview: 'none' | 'standard' | 'large' | null;
  /** Seconds; `null` for no limit. */
  maxVideoPreview: number | null;
  /** The earliest valid `unavailable_after`, in ISO 8601. */
  unavailableAfter: string | null;
  /** What was addressed to the crawler and has no effect here: unknown words and invalid values. */
  ignored: string[];
}

/** What a page's robots `<meta>` tags and `X-Robots-Tag` headers ask of a crawler. */
export function pageDirectives(page: Page, agent = '*'): PageDirectives {
  const { meta = [], headers = [] } = checkFields(page, 'page', ['meta', 'headers']);
  const tags = Array.from(checkArray(meta, 'field meta'), (tag, i) => ({
    name: checkString(tag?.name, `field meta[${i}].name`),
    content: checkString(tag.content, `field meta[${i}].content`),
  }));
  const values = checkStrings(headers, 'field headers');
  checkOneAgent(agent);
  const { dates, ...found }: Omit<PageDirectives, 'unavailableAfter'> & { dates: string[] } = guarded(() =>
    wasm.page_directives({ meta: tags, headers: values }, agent),
  );
  let earliest = Infinity;
  for (const date of dates) {
    const time = Date.parse(date);
    if (Number.isNaN(time)) found.ignored.push(`unavailable_after: ${date}`);
    else earliest = Math.min(earliest, time);
  }
  return { ...found, unavailableAfter: new Date(earliest).toJSON() };
}

// Reads one line of a plain list. Editors import this alone, so it uses none of the bundled libraries.
import { checkString } from '../base/checks.js';
import { isPageHeading } from './headings.js';
import type { UrlLine } from './types.js';
import { faultOf, hasSecondCell, isPlainUrl, unquote, withScheme } from './url-text.js';

const SECOND_CELL = 'more follows the URL: remove it, or write each space in the URL as %20';

/** What one line of a list stands for: a URL, nothing to count, or text that must get no verdict. */
export function readUrlLine(line: string): UrlLine {
  const written = checkString(line, 'line').trim();
  if (isPlainUrl(written)) return { kind: 'url', text: written };
  const text = withScheme(unquote(written));
  const reason = faultOf(text) ?? (hasSecondCell(text) ? SECOND_CELL : undefined);
  if (!reason) return { kind: 'url', text };
  if (text === '') return { kind: 'blank', text };
  if (text[0] === '#') return { kind: 'comment', text };
  return isPageHeading(text) ? { kind: 'heading', text } : { kind: 'invalid', text, reason };
}

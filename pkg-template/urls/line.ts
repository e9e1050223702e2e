// Reads one line of a plain list. Editors import this alone, so it uses none of the bundled libraries.
import { checkString } from '../base/checks.js';
import { isPageHeading } from './headings.js';
import type { UrlLine } from './types.js';
import { faultOf } from './url-text.js';

/** A spreadsheet quotes a cell that holds a comma, even when there is one column. */
function unquote(text: string): string {
  if (text.length < 2 || text[0] !== '"' || !text.endsWith('"')) return text;
  const parts = text.slice(1, -1).split('""');
  return parts.some((part) => part.includes('"')) ? text : parts.join('"').trim();
}

/** What one line of a list stands for: a URL, nothing to count, or text that must get no verdict. */
export function readUrlLine(line: string): UrlLine {
  const text = unquote(checkString(line, 'line').trim());
  const reason = faultOf(text);
  if (!reason) return { kind: 'url', text };
  if (text === '') return { kind: 'blank', text };
  if (text[0] === '#') return { kind: 'comment', text };
  return isPageHeading(text) ? { kind: 'heading', text } : { kind: 'invalid', text, reason };
}

// Tells the rows of a list that should have been checked from its titles and totals.
import type { SkippedRow, UrlList } from 'robotlens/urls';
import { noteDoubt, noteGap } from '../output/outcome.js';
import { count } from '../output/text.js';

const SHOWN = 5;

const HARMLESS_SLASHES = /(?<![\w/])(?:\d{1,4}\/\d{1,2}\/\d{1,4}|n\/a)(?![\w/])/gi;
/** A slash, a host or file name, a query, an escape, or a sitemap's entry. */
const URL_SIGNS = /[/\\]|[\p{L}\d]\.\p{L}{2}|\?\w+=|%[\da-f]{2}|^</iu;
/** A path that lacks its slash, such as `cart` or `About-us`. */
const SLUG = /^(?:[\p{Ll}\p{Lo}][\p{L}\d]*|[\p{L}\d]+(?:[-_][\p{L}\d]+)+)$/u;
const DATE = /^\d{4}-\d\d-\d\d$/;

const couldBeUrl = ({ text }: SkippedRow) =>
  URL_SIGNS.test(text.replace(HARMLESS_SLASHES, '')) || (SLUG.test(text) && !DATE.test(text));

export function noteSkipped(label: string, { skipped, skippedCount }: UrlList): void {
  const suspects = skipped.filter(couldBeUrl);
  const shown = (suspects.length > 0 ? suspects : skipped).slice(0, SHOWN);
  // Rows that are only counted may be anything.
  const noteRow = suspects.length > 0 || skippedCount > skipped.length ? noteGap : noteDoubt;
  for (const { line, text, reason } of shown) noteRow(`${label}:${line}: skipped "${text}": ${reason}`);
  if (skippedCount > shown.length)
    noteRow(`${label}: skipped ${count(skippedCount - shown.length, 'more row')}.`);
}

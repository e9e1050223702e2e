// The entries of a list of sites: addresses, bare domain names, and paths of robots.txt files.
import { isBareSite } from '../base/bare-site.js';
import { fold, isPageHeading } from './headings.js';
import type { Subject } from './subject.js';
import type { UrlLine } from './types.js';
import { unquote } from './url-text.js';

const ADDRESS = /^https?:\/\/\S+$/i;
const PATH = /^(?:\.{0,2}[/\\]|[a-z]:[/\\])|\.txt$/i;
const HEADING = /^(?:(?:root )?domain(?: name)?|(?:web ?)?site|host(?: ?name)?|origin|file|path)s?$/;
const FAULT = 'not one domain name, address or path';

const isEntry = (text: string) =>
  !/[\t\n\uFFFD]/.test(text) && (isBareSite(text) || ADDRESS.test(text) || PATH.test(text));

const isHeading = (text: string) => isPageHeading(text) || HEADING.test(fold(text));

function readLine(line: string): UrlLine {
  const text = unquote(line.replace(/\s#\s.*/, '').trim());
  if (text === '') return { kind: 'blank', text };
  if (text[0] === '#') return { kind: 'comment', text };
  if (isEntry(text)) return { kind: 'url', text };
  return isHeading(text) ? { kind: 'heading', text } : { kind: 'invalid', text, reason: FAULT };
}

export const SITES: Subject = {
  isEntry,
  isHeading,
  mayHoldDelimiter: false,
  readLine,
  addCell: (found, cell, line) => (isEntry(cell) ? found.keep(cell) : found.skip(cell, line, FAULT)),
};

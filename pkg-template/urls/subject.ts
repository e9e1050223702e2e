// What a list is a list of.
import type { Collector } from './collector.js';
import { isPageHeading } from './headings.js';
import { readUrlLine } from './line.js';
import type { UrlLine } from './types.js';
import { isUrl } from './url-text.js';

export interface Subject {
  isEntry: (text: string) => boolean;
  /** Whether the entries usually stand under this heading. */
  isHeading: (text: string) => boolean;
  /** Whether `a,1` with no header could be one entry. */
  mayHoldDelimiter: boolean;
  readLine(line: string): UrlLine;
  addCell(found: Collector, cell: string, line: number): void;
}

export const URLS: Subject = {
  isEntry: isUrl,
  isHeading: isPageHeading,
  mayHoldDelimiter: true,
  readLine: readUrlLine,
  addCell: (found, cell, line) => found.addField(cell, line),
};

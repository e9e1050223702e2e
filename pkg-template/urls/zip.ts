// Finds the list in a zip archive, such as Search Console's export, whose file names vary with the language.
import { type UnzipFileInfo, unzipSync } from 'fflate/browser';
import { sizeText } from '../base/limits.js';
import { quote } from './collector.js';

/** macOS adds a hidden twin of each file. */
const LIST_NAME = /(?:^|\/)[^./][^/]*\.(?:csv|tsv|txt)$/i;
const WITH_URL = /^"?\/|https?:\/\//;
const SAMPLE_BYTES = 1 << 16;

/** The export's other tables have a URL here and there, as a query or a filter. */
function isList(content: Uint8Array): boolean {
  const rows = new TextDecoder().decode(content.subarray(0, SAMPLE_BYTES)).trim().split('\n');
  return 2 * rows.filter((row) => WITH_URL.test(row)).length >= rows.length;
}

export function listInZip(bytes: Uint8Array, limit: number): Uint8Array {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo) =>
    LIST_NAME.test(name) && (size += originalSize) <= limit;
  let files;
  try {
    files = unzipSync(bytes, { filter });
  } catch (cause) {
    throw new Error(
      'The list is binary data, a zip archive that is cut short or damaged. Download it again, or save it as CSV.',
      { cause },
    );
  }
  if (size > limit) throw new RangeError(`The list expands to more than ${sizeText(limit)}. Split it.`);
  const [first, ...others] = Object.keys(files).filter((name) => isList(files[name]!));
  if (first && others.length === 0) return files[first]!;
  throw new Error(
    first
      ? `The zip archive holds several lists, such as ${quote(first)} and ${quote(others[0]!)}. Unpack it, and give each.`
      : 'The list is a zip archive or an .xlsx workbook with no CSV file of URLs in it. Unpack it, or save it as CSV in UTF-8.',
  );
}

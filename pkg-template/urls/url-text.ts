// Says whether some text is one whole URL.
import { limits, sizeText } from '../base/limits.js';

const URL_START = /^(?:\/(?!\/)|(?:[a-z][a-z\d+.-]*:)?\/\/[^\s?#])/i;

export const isUrl = (text: string): boolean => URL_START.test(text);

/** Why trimmed text cannot be tested as a URL, if it cannot. */
export function faultOf(text: string): string | undefined {
  // A URL parser drops a tab, and would judge the cells joined together.
  if (text.includes('\t')) return 'a row of several cells: keep only the URL';
  if (!isUrl(text)) return text ? 'not a URL: start it with https:// or /' : 'the URL is missing';
  if (text.includes('\uFFFD')) return 'holds bytes that are not UTF-8: save the file as UTF-8';
  return text.length > limits.urlBytes ? `longer than ${sizeText(limits.urlBytes)}` : undefined;
}

// Says whether some text is one whole URL.
import { limits, sizeText } from '../base/limits.js';

const URL_START = /^(?:\/(?!\/)|(?:[a-z][a-z\d+.-]*:)?\/\/[^\s?#])/i;
/** A host with no scheme. One of two labels could be a file's name, as in `index.php/page`. */
const BARE_HOST = /^(?:(?:[\w-]+\.){2,}[a-z]{2,}(?::\d+)?\/|www(?:\.[\w-]+){2,}$)/i;
const SECOND_URL = /\s(?:https?:\/\/|\/\S|www\.)|^[^?]*[,;|]https?:\/\//i;
/** A URL may have a space in it, but seldom before a number or a comment, after a file's name, or twice over. */
const SECOND_CELL = /^\S+\s[\d.,:%/-]+(?:\s|$)|\s[\d.,:%-]+$|\s#|^[^\s?]*\/[^\s?/]*\.[a-z]{2,5}\s|\s\s/i;

/** Most lines are just this, and need no closer look. */
const PLAIN_URL = /^(?:https?:\/\/\w|\/(?!\/))[\w/.?=&%+:#~-]*$/;

export const isPlainUrl = (text: string): boolean => text.length <= limits.urlBytes && PLAIN_URL.test(text);

export const isUrl = (text: string): boolean => URL_START.test(text) || BARE_HOST.test(text);

/** A spreadsheet quotes a cell that holds a comma, even when there is one column. */
export function unquote(text: string): string {
  if (text.length < 2 || text[0] !== '"' || !text.endsWith('"')) return text;
  const parts = text.slice(1, -1).split('""');
  return parts.some((part) => part.includes('"')) ? text : parts.join('"').trim();
}

export const withScheme = (text: string): string =>
  text[0] !== '/' && BARE_HOST.test(text) ? `https://${text}` : text;

/** Whether a line may be a URL and then something else, with only a space between them. */
export const hasSecondCell = (text: string): boolean => text.includes(' ') && SECOND_CELL.test(text);

/** Why trimmed text cannot be tested as a URL, if it cannot. */
export function faultOf(text: string): string | undefined {
  // A URL parser drops a tab, and would judge the cells joined together.
  if (text.includes('\t')) return 'a row of several cells: keep only the URL';
  if (!URL_START.test(text)) return text ? 'not a URL: start it with https:// or /' : 'the URL is missing';
  if (text.includes('\uFFFD')) return 'holds bytes that are not UTF-8: save the file as UTF-8';
  if (text.length > limits.urlBytes) return `longer than ${sizeText(limits.urlBytes)}`;
  const mayHoldTwo = text.includes(' ') || text.includes('://', 8);
  return mayHoldTwo && SECOND_URL.test(text) ? 'two URLs: put each on a line of its own' : undefined;
}

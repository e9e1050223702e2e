// Real User-Agent headers from the outside data.
import { lines } from './data.js';

/** Pairs of a crawler's name and a header of it. */
export const realHeaders = () =>
  lines('user-agents.tsv')
    .slice(1)
    .map((line) => line.split('\t'));

/** Each header in a real log, and a line that has it. */
export const loggedHeaders = () =>
  new Map(lines('access-2015.log').map((line) => [line.split('"')[5], line]));

/** The programs in that log that add their name to a browser's header without an address. */
const POSING = /spider|slurp|preview|favicon|proxy|phantomjs/i;

export const loggedBrowsers = () =>
  [...loggedHeaders().keys()].filter(
    (header) =>
      /^(Mozilla|Opera).*(Gecko|MSIE|Presto)/.test(header) && !/:\/\/|@/.test(header) && !POSING.test(header),
  );

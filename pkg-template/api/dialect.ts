import { describe } from '../base/describe.js';
import type { Dialect } from './types.js';

const DIALECTS: readonly unknown[] = ['rfc9309', 'google', 'bing', 'yandex'] satisfies Dialect[];

/** The module's number for a dialect; past the last for none. */
export function dialectNumber(dialect: unknown): number {
  const number = dialect === undefined ? DIALECTS.length : DIALECTS.indexOf(dialect);
  if (number >= 0) return number;
  throw new TypeError(`The dialect ${describe(dialect)} is unknown. Pass one of ${DIALECTS.join(', ')}.`);
}

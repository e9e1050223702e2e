// Keeps a long list of crawlers readable.
import { some } from '../../base/some.js';

/** The names of the major crawlers, put in by the build so that a list of names loads no tools. */
declare const MAJOR_CRAWLERS: string[];

const MAX_NAMES = 4;

const isMajor = (name: string) => Number(MAJOR_CRAWLERS.includes(name));

/** A few names and the number of the others. The best known are the ones kept. */
export function someNames(names: string[], show = (name: string) => name): string {
  const ranked = names.length > MAX_NAMES ? names.toSorted((a, b) => isMajor(b) - isMajor(a)) : names;
  return some(ranked.map(show), { most: MAX_NAMES, beforeLast: ', ' });
}

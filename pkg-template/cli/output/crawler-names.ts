// Keeps a long list of crawlers readable.
import { number } from './text.js';

/** The names of the major crawlers, put in by the build so that a list of names loads no tools. */
declare const MAJOR_CRAWLERS: string[];

const MAX_NAMES = 4;

const isMajor = (name: string) => Number(MAJOR_CRAWLERS.includes(name));

/** A few names and the number of the others. The best known are the ones kept. */
export function someNames(names: string[], show = (name: string) => name): string {
  if (names.length <= MAX_NAMES) return names.map(show).join(', ');
  const kept = names.toSorted((a, b) => isMajor(b) - isMajor(a)).slice(0, MAX_NAMES);
  return `${kept.map(show).join(', ')} and ${number(names.length - MAX_NAMES)} more`;
}

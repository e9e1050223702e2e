// Reads each file or site to an outcome.
import { messageOf } from '../../project/errors.js';
import { requireRobots } from '../input/not-robots.js';
import { isAddress, labelOf, readLocal } from '../../project/read.js';
import { NotRead, absenceOf, fileIn } from '../input/robots-file.js';
import type { FetchSite } from './polite.js';

export interface Site {
  file: string;
  outcome: 'file' | 'unavailable' | 'unreadable' | NotRead['outcome'];
  /** Why there is no file. */
  reason: string | null;
  /** The rules that crawlers go by, if those are known. */
  bytes?: Uint8Array;
}

/** How far fetching may run ahead of a slow site, whose row must come first. */
const MAX_AHEAD = 1024;

async function fetchOne(file: string, fetchSite: FetchSite): Promise<Site> {
  const response = await fetchSite(file);
  const bytes = await fileIn(response, file);
  if (bytes) return { file, outcome: 'file', reason: null, bytes };
  return { file, outcome: 'unavailable', reason: absenceOf('It', response), bytes: new Uint8Array() };
}

async function readOne(name: string): Promise<Site> {
  const [file, bytes] = [labelOf(name), await readLocal(name)];
  await requireRobots(file, bytes, false).catch((error: unknown) => {
    throw new NotRead('not-robots', messageOf(error));
  });
  return { file, outcome: 'file', reason: null, bytes };
}

export const readSite = (name: string, fetchSite: FetchSite): Promise<Site> =>
  isAddress(name) ? fetchOne(name, fetchSite) : readOne(name);

export function failedSite(name: string, error: unknown): Site {
  const outcome = error instanceof NotRead ? error.outcome : 'unreadable';
  return { file: labelOf(name), outcome, reason: messageOf(error) };
}

/** The result of each visit, in the order of the names. Sites are visited ahead of their turn. */
export async function* inOrder<T>(names: string[], visit: (name: string) => Promise<T>): AsyncGenerator<T> {
  const started = new Map<string, Promise<T>>();
  let ahead = 0;
  for (const [i, name] of names.entries()) {
    for (; ahead < Math.min(i + MAX_AHEAD, names.length); ahead++) {
      const next = names[ahead]!;
      if (isAddress(next)) started.set(next, visit(next));
    }
    yield started.get(name) ?? visit(name);
    started.delete(name);
  }
}

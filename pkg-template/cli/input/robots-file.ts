// Reads the FILE of each subcommand.
import { fetchRobots, robotsUrl } from 'robotlens';
import { limits } from '../../base/limits.js';
import { about } from '../exit.js';
import { note } from '../output/streams.js';
import { HEADERS, isAddress, labelOf, readLocal, tooLarge } from './read.js';

export interface RobotsFile {
  label: string;
  bytes: Uint8Array;
  /** The site that it was fetched for. */
  origin?: string;
}

/** With `mayBeAbsent`, a site that has no file counts as having an empty one, as it does for crawlers. */
export async function readRobots(name: string, { mayBeAbsent = false } = {}): Promise<RobotsFile> {
  const label = isAddress(name) ? robotsUrl(name) : labelOf(name);
  return about(label, async () => {
    if (!isAddress(name)) return { label, bytes: await readLocal(name) };
    const { body, outcome, status, error, truncated } = (await fetchRobots(name, { headers: HEADERS }))
      .response;
    if (truncated) throw tooLarge(limits.fileBytes);
    if (error && outcome === 'unavailable') throw new Error('It redirects too many times.');
    if (error) throw new Error(`It is unreachable (${error}).`);
    if (!body && outcome !== 'unavailable')
      throw new Error(
        `It is unreachable (the server answered ${status}). Crawlers may stay off the whole site.`,
      );
    if (!body && !mayBeAbsent) throw new Error(`The server answered ${status}, so there is no file to read.`);
    if (!body)
      note(`${label} answered ${status}. For a crawler that gets this answer, everything is allowed.`);
    return { label, bytes: body ?? new Uint8Array(), origin: new URL(name).origin };
  });
}

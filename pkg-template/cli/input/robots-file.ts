// Reads the FILE of each subcommand.
import { type RobotsResponse, parse, robotsUrl } from 'robotlens';
import type { Client } from 'robotlens/client';
import { tooLarge } from '../../base/download.js';
import { limits } from '../../base/limits.js';
import { about, messageOf } from '../../project/errors.js';
import { noteDoubt } from '../output/outcome.js';
import { accessAdvice } from './credentials.js';
import { HEADERS, request } from './download.js';
import { requireRobots } from './not-robots.js';
import { isAddress, labelOf, readLocal } from '../../project/read.js';

export interface RobotsFile {
  label: string;
  bytes: Uint8Array;
  /** The site that it was fetched for. */
  origin?: string;
}

interface Options {
  /** A site that has no file counts as having an empty one, as it does for crawlers. */
  mayBeAbsent?: boolean;
  /** A local file may hold anything, since the findings will say what it is. */
  willLint?: boolean;
  willRewrite?: boolean | undefined;
}

/** Any other refusal may be meant for this command alone, and says nothing of what crawlers get. */
const ABSENT = new Set([404, 410]);

/** Why a site's answer holds no file to read. */
export class NotRead extends Error {
  readonly outcome: 'refused' | 'unreachable' | 'not-robots';

  constructor(outcome: NotRead['outcome'], message: string) {
    super(message);
    this.outcome = outcome;
  }
}

/** The file in a site's answer, or nothing if the site has none. */
export async function fileIn(response: RobotsResponse, address: string): Promise<Uint8Array | undefined> {
  const { body, outcome, status, error, truncated, url } = response;
  if (truncated) throw tooLarge(limits.fileBytes);
  if (error && outcome === 'unavailable') throw new NotRead('refused', 'It redirects too many times.');
  if (error) throw new NotRead('unreachable', `It is unreachable (${error}).`);
  if (body) return checkedBody(body, address, url);
  if (outcome !== 'unavailable')
    throw new NotRead(
      'unreachable',
      `It is unreachable (the server answered ${status}). Some crawlers stay off the whole site.`,
    );
  if (ABSENT.has(status)) return undefined;
  throw new NotRead(
    'refused',
    `The server answered ${status}, so the file was not read. ${accessAdvice(address, url)}`,
  );
}

/** What it means that a site has no file. */
export function absenceOf(subject: string, { url, status }: RobotsResponse): string {
  const { origin, pathname } = new URL(url);
  const detour = /robots/i.test(pathname) ? '' : ` redirects to ${origin}${pathname}, which`;
  return `${subject}${detour} answered ${status}. For a crawler that gets this answer, everything is allowed.`;
}

let client: Promise<Client> | undefined;

async function fetchFile(address: string, mayBeAbsent = false): Promise<Uint8Array> {
  const options = {
    agent: HEADERS['user-agent'],
    fetch: request as typeof fetch,
    maxBytes: limits.fileBytes,
  };
  client ??= import('robotlens/client').then(({ createClient }) => createClient(options));
  const { response } = await (await client).robotsFor(address);
  const file = await fileIn(response, address);
  if (file) return file;
  if (!mayBeAbsent) throw new Error(`The server answered ${response.status}, so there is no file to read.`);
  noteDoubt(absenceOf(address, response));
  return new Uint8Array();
}

/** `url` is where the redirects from `address` ended. */
async function checkedBody(body: Uint8Array, address: string, url: string): Promise<Uint8Array> {
  const { origin, pathname } = new URL(url);
  const isElsewhere = !/robots/i.test(pathname);
  try {
    await requireRobots(address, body, false);
    if (isElsewhere && parse(body).groups.length + parse(body).directives.length === 0)
      throw new Error('It is not a robots.txt file.');
    return body;
  } catch (cause) {
    const place = isElsewhere ? ` The answer came from ${origin}${pathname}.` : '';
    throw new NotRead('not-robots', `${messageOf(cause)}${place} ${accessAdvice(address, url)}`);
  }
}

export async function readRobots(name: string, options: Options = {}): Promise<RobotsFile> {
  const { mayBeAbsent, willLint, willRewrite = false } = options;
  const label = isAddress(name) ? robotsUrl(name) : labelOf(name);
  return about(label, async () => {
    if (isAddress(name))
      return { label, bytes: await fetchFile(label, mayBeAbsent), origin: new URL(name).origin };
    const bytes = await readLocal(name);
    if (willRewrite || !willLint) await requireRobots(label, bytes, willRewrite);
    return { label, bytes };
  });
}

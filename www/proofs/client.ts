// The page's side of the worker.
import type { Diagnostic, Session } from 'robotlens/tools';
import type { Report } from '../crawlers/report.js';
import { connect } from '../jobs.js';
import type { Jobs } from './worker.js';

/** How many URLs are copied to the worker between two paints. */
const STEP = 10_000;

export const ask = connect<Jobs>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

let sent: { urls: readonly string[]; done: Promise<void> } | undefined;

/** A later list takes over from one that is under way. */
async function sendUrls(urls: readonly string[]): Promise<void> {
  const isWanted = () => sent?.urls === urls;
  await ask('takeUrls', [], true);
  for (let at = 0; at < urls.length && isWanted(); at += STEP)
    await ask('takeUrls', urls.slice(at, at + STEP), false);
}

function shareUrls(urls: readonly string[]): Promise<void> {
  if (sent?.urls !== urls) sent = { urls, done: sendUrls(urls) };
  return sent.done;
}

export async function deepDiagnostics({ text, urls, origin }: Session): Promise<Diagnostic[]> {
  await shareUrls(urls);
  return ask('diagnostics', text, origin);
}

/** For one `url`, or for the whole site. */
export async function crawlerReport(
  { text, urls, origin }: Session,
  url: string | undefined,
): Promise<Report> {
  await shareUrls(urls);
  return ask('crawlers', text, origin, url);
}

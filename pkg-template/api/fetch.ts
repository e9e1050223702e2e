import * as wasm from '#glue';
import { checkOptions } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { limits } from '../base/limits.js';
import { fetchFollowing } from '../base/redirects.js';
import { guarded } from '../runtime/instance.js';
import { dialectNumber } from './dialect.js';
import { robotsUrl } from './parse.js';
import { ParsedFile } from './parsed-file.js';
import type { FetchOptions, FetchedRobots, RobotsResponse } from './types.js';

/** The failures that have no HTTP status, as src/wasm/main/fetch.rs reads them. */
const NO_FAILURE = -1;
const REDIRECT_LOOP = -2;
const NO_ANSWER = 0;
/** Our wording and each runtime's, for a `fetch` that follows redirects itself. The bare word would also match a host name in a DNS error. */
const TOO_MANY_REDIRECTS = /redirect count|many redirects|redirected too|maximum (number of )?redirect/i;

/**
 * Fetches the robots.txt file that governs a page. A missing file allows everything, and an unreachable
 * one blocks everything; a verdict's `reason` says which the crawler takes it for.
 * Rejects only for a wrong argument or an abort.
 */
export async function fetchRobots(pageUrl: string | URL, options?: FetchOptions): Promise<FetchedRobots> {
  const url = robotsUrl(pageUrl);
  const {
    signal,
    headers,
    dialect,
    timeout = 10_000,
    maxBytes = limits.fileBytes,
    fetch: get,
  } = checkOptions(options, ['signal', 'headers', 'fetch', 'dialect', 'timeout', 'maxBytes']);
  const wrong = !/^https?:/.test(url)
    ? url
    : get !== undefined && typeof get !== 'function'
      ? get
      : [timeout, maxBytes].find((n) => !(n > 0));
  if (wrong !== undefined) {
    throw new TypeError(
      `Cannot fetch with ${describe(wrong)}. Pass an http or https URL, a function as fetch, and limits above 0.`,
    );
  }
  const [forced, limit, controller] = [
    dialectNumber(dialect),
    Math.min(maxBytes, limits.fileBytes),
    new AbortController(),
  ];
  const init = { headers: Object.fromEntries(new Headers(headers)), signal: controller.signal };
  const response: Omit<RobotsResponse, 'outcome'> = {
    url,
    status: 0,
    headers: {},
    body: null,
    truncated: false,
    error: null,
  };
  let failure: number;
  // Raced with each step, because a custom `fetch` may ignore the signal.
  const stopped = new Promise<never>((_, reject) =>
    init.signal.addEventListener('abort', () => reject(init.signal.reason)),
  );
  // Nothing races it if `fetch` throws at once.
  stopped.catch(() => {});
  const abort = () => controller.abort(Error(`no answer within ${timeout} ms`));
  signal?.throwIfAborted();
  signal?.addEventListener('abort', abort);
  const timer = setTimeout(abort, Math.min(timeout, 2 ** 31 - 1));
  try {
    const last = await Promise.race([stopped, fetchFollowing(url, init, get)]);
    const answer = last.response;
    response.url = last.url;
    if (answer.ok) {
      const chunks = [];
      let size = 0;
      // `node-fetch` has no web stream.
      const reader = (
        answer.body?.getReader ? answer : new Response(await Promise.race([stopped, answer.arrayBuffer()]))
      ).body!.getReader();
      for (
        let chunk;
        size <= limit && (chunk = (await Promise.race([stopped, reader.read()])).value);
        size += chunk.length
      )
        chunks.push(chunk);
      const body = new Uint8Array(size);
      chunks.reduce((at, chunk) => (body.set(chunk, at), at + chunk.length), 0);
      response.body = body.slice(0, limit);
      response.truncated = size > limit;
    }
    response.status = answer.status;
    response.headers = Object.fromEntries(answer.headers ?? []);
    failure = answer.ok ? NO_FAILURE : answer.status;
  } catch (error) {
    signal?.throwIfAborted();
    response.error = (((error as Error)?.cause ?? error) as Error)?.message || String(error);
    failure = TOO_MANY_REDIRECTS.test(response.error) ? REDIRECT_LOOP : NO_ANSWER;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    // Closes the connection of a body that was not read to its end.
    abort();
  }
  const outcome = guarded(() => wasm.outcome(failure)) as RobotsResponse['outcome'];
  return Object.assign(new ParsedFile(response.body ?? '', url, forced, failure), {
    response: { ...response, outcome },
  });
}

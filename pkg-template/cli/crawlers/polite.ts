// Fetches many sites' files: a few sites at once, and one request at a time for a host.
import { type RobotsResponse, fetchRobots } from 'robotlens';
import type { Fetch } from '../../base/redirects.js';
import { HEADERS, request } from '../input/download.js';
import { NotRead } from '../input/robots-file.js';
import { dropConnections } from './connections.js';

const TIMEOUT_MS = 10_000;

/** Lets a number of callers in at once, and the rest in the order in which they came. */
class Gate {
  readonly #width: number;
  readonly #waiting: (() => void)[] = [];
  /** Those inside and those waiting. */
  callers = 0;

  constructor(width: number) {
    this.#width = width;
  }

  async enter(): Promise<void> {
    if (++this.callers > this.#width) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  leave(): void {
    this.callers--;
    this.#waiting.shift()?.();
  }
}

const hosts = new Map<string, Gate>();

/** Waits for a turn at the URL's host, and gives the function that ends it. */
async function turnAt(url: string): Promise<() => void> {
  const { host, origin } = new URL(url);
  const gate = hosts.get(host) ?? new Gate(1);
  hosts.set(host, gate);
  await gate.enter();
  return () => {
    gate.leave();
    if (gate.callers > 0) return;
    hosts.delete(host);
    dropConnections(origin);
  };
}

/** Each step of a redirect takes its own turn. The clock stops while it waits, since that is no fault of the site. */
async function fetchInTurns(address: string): Promise<RobotsResponse> {
  const controller = new AbortController();
  const giveUp = () =>
    controller.abort(new NotRead('unreachable', `It is unreachable (no answer within ${TIMEOUT_MS} ms).`));
  let timeLeft = TIMEOUT_MS;
  let endStep: (() => void) | undefined;
  const step: Fetch = async (url, init) => {
    endStep?.();
    const endTurn = await turnAt(url);
    const [start, timer] = [performance.now(), setTimeout(giveUp, Math.max(timeLeft, 0))];
    endStep = () => {
      clearTimeout(timer);
      timeLeft -= performance.now() - start;
      endTurn();
    };
    return request(url, init);
  };
  try {
    const options = { headers: HEADERS, fetch: step, signal: controller.signal, timeout: Infinity };
    return (await fetchRobots(address, options)).response;
  } finally {
    endStep?.();
  }
}

export type FetchSite = (address: string) => Promise<RobotsResponse>;

export function politeFetcher(jobs: number): FetchSite {
  // Names are looked up on half of Node's threads. With the usual four, two dead names would time the others out.
  process.env.UV_THREADPOOL_SIZE ??= String(2 * jobs + 2);
  const gate = new Gate(jobs);
  return async (address) => {
    await gate.enter();
    try {
      return await fetchInTurns(address);
    } finally {
      gate.leave();
    }
  };
}

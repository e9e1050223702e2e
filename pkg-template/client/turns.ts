// Spaces the callers at each origin. It is apart from the cache, so that an eviction cuts no delay short.
import { sleep, unlessAborted } from '../base/waiting.js';

/** A site asks for a longer `Crawl-delay` than the client's `maxDelay`. */
export class CrawlDelayError extends Error {
  override readonly name = 'CrawlDelayError';

  constructor(
    readonly origin: string,
    /** In seconds. */
    readonly delay: number,
    maxDelay: number,
  ) {
    super(
      `${origin} has a Crawl-delay of ${delay} seconds, and maxDelay is ${maxDelay}. Skip the site, schedule it yourself, or raise maxDelay.`,
    );
  }
}

interface Queue {
  /** When the last turn began, and how long it lasts. */
  last: number;
  ms: number;
  /** Settles when every caller so far has had its turn, or has given up. */
  end: Promise<unknown>;
  callers: number;
}

const MIN_SWEEP = 1000;

export class Turns {
  readonly #queues = new Map<string, Queue>();
  #sweepAt = MIN_SWEEP;

  /** Resolves no sooner than `ms` after the caller before it. One that gives up uses no turn. */
  async take(origin: string, ms: number, signal: AbortSignal | undefined): Promise<void> {
    if (ms === 0 && !this.#queues.has(origin)) return;
    const queue = this.#queues.get(origin) ?? this.#add(origin);
    const turn = queue.end.then(async () => {
      signal?.throwIfAborted();
      // The clock may have been set back.
      queue.last = Math.min(queue.last, Date.now());
      for (let left; (left = queue.last + ms - Date.now()) > 0;) await sleep(Math.min(left, ms), signal);
      Object.assign(queue, { last: Date.now(), ms });
    });
    queue.callers++;
    queue.end = turn.catch(() => {}).then(() => queue.callers--);
    return unlessAborted(turn, signal);
  }

  /** Forgets the origins whose delay has passed. A timer for each would keep the process alive. */
  #add(origin: string): Queue {
    if (this.#queues.size >= this.#sweepAt) {
      const now = Date.now();
      for (const [other, { last, ms, callers }] of this.#queues)
        if (callers === 0 && last + ms <= now) this.#queues.delete(other);
      this.#sweepAt = Math.max(2 * this.#queues.size, MIN_SWEEP);
    }
    const queue = { last: -Infinity, ms: 0, end: Promise.resolve(), callers: 0 };
    this.#queues.set(origin, queue);
    return queue;
  }
}

// Waiting that a signal can end.

const watches = new WeakMap<AbortSignal, { listeners: Set<() => void>; tell: () => void }>();

/**
 * Returns a function that stops listening. A whole crawl may share one signal, so it gets one real listener:
 * Node warns of a leak at the eleventh, and searches them all to add another.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return () => {};
  if (!watches.has(signal)) {
    const listeners = new Set<() => void>();
    watches.set(signal, { listeners, tell: () => listeners.forEach((each) => each()) });
  }
  const { listeners, tell } = watches.get(signal)!;
  if (listeners.size === 0) signal.addEventListener('abort', tell);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) signal.removeEventListener('abort', tell);
  };
}

/** Stops waiting for some work. The work itself goes on. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => (stopListening(), reject(signal.reason));
    const stopListening = onAbort(signal, abort);
    if (signal.aborted) abort();
    work.then(resolve, reject).finally(stopListening);
  });
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const slept = new Promise<void>((resolve) => (timer = setTimeout(resolve, Math.min(ms, 2 ** 31 - 1))));
  return unlessAborted(slept, signal).finally(() => clearTimeout(timer));
}

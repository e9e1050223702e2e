// The page's side of the two workers for logs. Neither is loaded until it is needed.
import { connect } from '../jobs.js';
import { NO_LOG_READER } from '../offline/register.js';
import type { Jobs as Judging, Offender } from './judge-worker.js';
import type { Log } from './log.js';
import type { Jobs as Reading } from './read-worker.js';

/** Ending the worker stops it at once, and gives its memory back. */
export async function readInWorker(
  files: File[],
  origin: string | undefined,
  onProgress: (percent: number) => void,
  signal: AbortSignal,
) {
  const worker = new Worker(new URL('./read-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => onProgress(data), { signal });
  signal.addEventListener('abort', () => worker.terminate());
  try {
    return await connect<Reading>(worker, NO_LOG_READER)('read', files, origin);
  } finally {
    worker.terminate();
  }
}

let askJudge: ReturnType<typeof connect<Judging>> | undefined;
let sent: WeakRef<Log> | undefined;

export async function offendersOf(log: Log, text: string): Promise<Offender[]> {
  askJudge ??= connect<Judging>(
    new Worker(new URL('./judge-worker.ts', import.meta.url), { type: 'module' }),
  );
  const taken = sent?.deref() === log ? undefined : askJudge('take', log);
  sent = new WeakRef(log);
  return (await Promise.all([askJudge('offenders', text), taken]))[0];
}

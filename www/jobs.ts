// Calls a worker's functions from the page.
import { messageOf } from './message.js';

type Jobs = Record<string, (...args: never[]) => unknown>;

const FAILED = 'The page’s background worker did not start. Reload the page.';

/** The page's side. */
export function connect<All extends Jobs>(worker: Worker, failure = FAILED) {
  const waiting = new Set<(error: Error) => void>();
  let failed = false;
  worker.addEventListener('error', () => {
    failed = true;
    for (const reject of waiting) reject(new Error(failure));
  });

  return <Job extends keyof All>(job: Job, ...args: Parameters<All[Job]>) =>
    new Promise<Awaited<ReturnType<All[Job]>>>((resolve, reject) => {
      if (failed) throw new Error(failure);
      const { port1, port2 } = new MessageChannel();
      waiting.add(reject);
      port1.addEventListener('message', ({ data }) => {
        waiting.delete(reject);
        port1.close();
        if ('error' in data) reject(new Error(data.error));
        else resolve(data.value);
      });
      port1.start();
      worker.postMessage({ job, args }, [port2]);
    });
}

/** The worker's side. */
export function serve(jobs: Jobs): void {
  addEventListener('message', async ({ data: { job, args }, ports: [reply] }) => {
    try {
      reply!.postMessage({ value: await Reflect.apply(jobs[job]!, undefined, args) }, []);
    } catch (error) {
      reply!.postMessage({ error: messageOf(error) }, []);
    }
  });
}

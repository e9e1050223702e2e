// The page's side of working offline. The rest is in worker/main.ts.

export const NO_LOG_READER =
  'The log reader did not load. It is not kept for offline use until you read a log with this version of the page. Go online, reload the page and open the log again.';

export async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register('./robotlens-offline.js');
    const { active } = await navigator.serviceWorker.ready;
    // The script's address tells the worker which release this tab runs.
    active?.postMessage(import.meta.url, []);
  } catch {
    // Plain http, a private window or the host's policy forbids service workers. The page still works online.
  }
}

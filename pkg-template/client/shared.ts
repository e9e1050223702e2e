// The optional store. One that fails or hangs costs a fetch, and never a verdict.
import { sleep } from '../base/waiting.js';
import { type SiteRecord, recordIn, recordText } from './record.js';
import type { Settings } from './settings.js';

const STORE_TIMEOUT_MS = 2000;

/** A site may give each crawler another file. */
const keyOf = (address: string, { agent }: Settings) => `robotlens ${address} ${agent}`;

async function tryStore<T>(address: string, settings: Settings, verb: string, call: () => Promise<T>) {
  const done = new AbortController();
  const late = async () => {
    await sleep(STORE_TIMEOUT_MS, done.signal);
    throw new Error(`It did not answer within ${STORE_TIMEOUT_MS / 1000} seconds.`);
  };
  try {
    return await Promise.race([call(), late()]);
  } catch (error) {
    settings.onProblem({
      url: address,
      message: `Could not ${verb} the store. ${(error as Error)?.message ?? error}`,
    });
    return undefined;
  } finally {
    done.abort();
  }
}

export async function readShared(address: string, settings: Settings): Promise<SiteRecord | undefined> {
  const { store } = settings;
  if (!store) return undefined;
  return tryStore(address, settings, 'read from', async () => {
    const text = await store.get(keyOf(address, settings));
    return text ? recordIn(text) : undefined;
  });
}

export async function writeShared(address: string, record: SiteRecord, settings: Settings): Promise<void> {
  const { store } = settings;
  if (store)
    await tryStore(address, settings, 'write to', async () =>
      store.set(keyOf(address, settings), recordText(record)),
    );
}

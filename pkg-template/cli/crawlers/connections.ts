// The `fetch` of Node 20 keeps a pool of about 20 KB for every origin that it has asked, and has no call to drop one.
import { dispatcherOf } from '../../base/whole-gzip.js';

type Pools = Map<string, { close?(): Promise<void> }>;

/** Does nothing where the dispatcher keeps its pools in another way. */
export function dropConnections(origin: string): void {
  const agent: object = dispatcherOf(1) ?? {};
  const key = Object.getOwnPropertySymbols(agent).find(({ description }) => description === 'clients');
  const pools = key && (agent as Record<symbol, Pools>)[key];
  if (!(pools instanceof Map)) return;
  const closing = pools.get(origin)?.close?.();
  if (!closing) return;
  pools.delete(origin);
  closing.catch(() => {});
}

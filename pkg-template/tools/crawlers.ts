import * as wasm from '#tools';
import { checkAgent } from '../api/arguments.js';
import { guarded } from '../runtime/instance.js';
import table from '#crawlers';
import type { Crawler } from './types.js';

/** The search, AI, SEO and social crawlers that robotlens knows. */
export const crawlers: readonly Crawler[] = table;

/** The known crawler of a name or a User-Agent header. */
export function identify(nameOrHeader: string): Crawler | null {
  checkAgent(nameOrHeader);
  return crawlers[guarded(() => wasm.identify(nameOrHeader))] ?? null;
}

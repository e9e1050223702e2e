export { createClient } from '../client/client.js';
export { CrawlDelayError } from '../client/turns.js';
export type * from '../client/types.js';

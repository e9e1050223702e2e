export { readLogs } from '../logs/read.js';
export { rangesIn } from '../logs/ranges.js';
export type * from '../logs/types.js';
export { init } from '../runtime/instance.js';

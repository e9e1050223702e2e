export { csvRow } from '../urls/csv.js';
export { listText } from '../urls/decode.js';
export { readUrlLine } from '../urls/line.js';
export { readSites, readUrls } from '../urls/read.js';
export type * from '../urls/types.js';

export { fetchRobots } from '../api/fetch.js';
export { parse, robotsUrl } from '../api/parse.js';
export { Status } from '../api/status.js';
export type * from '../api/types.js';
export { init } from '../runtime/instance.js';

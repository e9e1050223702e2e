export { fetchRobots } from '../api/fetch.js';
export { parse, robotsUrl } from '../api/parse.js';
export { Status, statusNames } from '../base/status.js';
export type * from '../api/types.js';
export { init } from '../runtime/instance.js';

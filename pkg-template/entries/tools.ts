export { Status } from '../api/status.js';
export type { Dialect, Position, Rule, Source, Verdict } from '../api/types.js';
export { init } from '../runtime/instance.js';
export { crawlers, identify } from '../tools/crawlers.js';
export { lint } from '../tools/lint.js';
export { createSession } from '../tools/session.js';
export { textOf } from '../tools/text.js';
export type * from '../tools/types.js';

import { describe } from '../base/describe.js';
import { give } from '../runtime/binary-given.js';
import { init as compile, memory } from '../runtime/instance.js';
import { isModule } from '../runtime/is-module.js';

export { fetchRobots } from '../api/fetch.js';
export { parse, robotsUrl } from '../api/parse.js';
export { Status, statusNames } from '../base/status.js';
export type * from '../api/types.js';

/** `robotlens/robotlens.wasm`, as bytes or compiled. */
export type Binary = ArrayBuffer | Uint8Array | WebAssembly.Module;

function take(binary: unknown): void {
  if (typeof (binary as ArrayBuffer)?.byteLength !== 'number' && !isModule(binary)) {
    throw new TypeError(
      `The WebAssembly is ${describe(binary)}. Pass robotlens/robotlens.wasm as bytes or as a module.`,
    );
  }
  give(binary as BufferSource);
}

/** Starts the engine from `robotlens/robotlens.wasm`. */
export function initSync(binary: Binary): void {
  take(binary);
  memory();
}

/** Like `initSync`, but compiles off the main thread, and also takes the file's address or a response. */
export async function init(
  source: Binary | string | URL | Response | PromiseLike<Binary | Response>,
): Promise<void> {
  const given = await (typeof source === 'string' || source instanceof URL ? fetch(source) : source);
  if (given instanceof Response && !given.ok)
    throw new Error(`${given.url} answered with status ${given.status}, not with robotlens.wasm.`);
  take(given instanceof Response ? await given.arrayBuffer() : given);
  await compile();
}

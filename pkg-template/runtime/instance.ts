// Starts the wasm module on first use, and again after a trap.
import { binary } from '#binary';
import * as glue from '#glue';
import { isModule } from './is-module.js';

/** What `scripts/glue.js` adds. */
interface Added {
  forget(): void;
  startLater(module: WebAssembly.Module): Promise<{ memory: WebAssembly.Memory }>;
}

let compiled: WebAssembly.Module | undefined;
let running: WebAssembly.Memory | undefined;

/** Counts the instances. What was stored in an earlier one is gone. */
export let generation = 0;

function cannotStart(cause: unknown): Error {
  // Each engine words its refusal differently, so ask it about a module that only names the SIMD type.
  const remedy = globalThis.WebAssembly?.validate(
    Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0),
  )
    ? "If a Content Security Policy forbids it, add 'wasm-unsafe-eval' to script-src. In an extension's content script, run it in the service worker instead. Before Chrome 115, a page must await init() first. If the host only runs precompiled modules, use robotlens/slim."
    : 'It needs WebAssembly SIMD: Chrome 100, Firefox 104, Safari 16.4 or later.';
  return new Error(`robotlens could not start. ${remedy} (${String(cause)})`, { cause });
}

/** The running instance's memory. */
export function memory(): WebAssembly.Memory {
  return running ?? start();
}

function start(): WebAssembly.Memory {
  const source = compiled ?? binary();
  try {
    compiled = isModule(source) ? source : new WebAssembly.Module(source);
    return (running = glue.initSync({ module: compiled }).memory);
  } catch (cause) {
    throw cannotStart(cause);
  }
}

/** Starts the engine without holding up the main thread. Optional from Chrome 115: the first call starts it. */
export async function init(): Promise<void> {
  const source = compiled ?? binary();
  try {
    compiled ??= isModule(source) ? source : await WebAssembly.compile(source);
    if (!running) running = (await (glue as unknown as Added).startLater(compiled)).memory;
  } catch (cause) {
    throw cannotStart(cause);
  }
}

export const memoryBytes = (): number => running?.buffer.byteLength ?? 0;

/** Lets the instance go. The next call starts another. */
export function forgetInstance(): void {
  (glue as unknown as Added).forget();
  running = undefined;
  generation++;
}

/** Drops an instance that threw: it ran no destructors and may hold locks. Returns the error to throw. */
export function crashed(cause: unknown): Error {
  forgetInstance();
  const message = `robotlens could not finish this call (${String(cause)}), perhaps for lack of memory`;
  return new Error(`${message}. It has restarted, and existing objects still work.`, { cause });
}

/** Makes a call into the module. */
export function guarded<T>(call: () => T): T {
  memory();
  try {
    return call();
  } catch (cause) {
    throw crashed(cause);
  }
}

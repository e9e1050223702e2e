// Starts the wasm module on first use, and again after a trap.
import { binary } from '#binary';
import * as glue from '#glue';

let compiled: WebAssembly.Module | undefined;
let running: WebAssembly.Memory | undefined;

/** Counts the instances. What was stored in an earlier one is gone. */
export let generation = 0;

function cannotStart(cause: unknown): Error {
  const remedy = /simd|0xfd|v128/i.test(String(cause))
    ? 'It needs WebAssembly SIMD: Chrome 96, Firefox 90, Safari 16.4 or later.'
    : "If a Content Security Policy forbids it, add 'wasm-unsafe-eval' to script-src. If the host only runs precompiled modules, use robotlens/slim.";
  return new Error(`robotlens could not start. ${remedy} (${String(cause)})`, { cause });
}

/** The running instance's memory. */
export function memory(): WebAssembly.Memory {
  return running ?? start();
}

function start(): WebAssembly.Memory {
  const source = compiled ?? binary();
  try {
    compiled = source instanceof WebAssembly.Module ? source : new WebAssembly.Module(source);
    return (running = glue.initSync({ module: compiled }).memory);
  } catch (cause) {
    throw cannotStart(cause);
  }
}

/** Compiles the WebAssembly off the main thread. Optional: otherwise the first call compiles it. */
export async function init(): Promise<void> {
  const source = compiled ?? binary();
  try {
    compiled ??= source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  } catch (cause) {
    throw cannotStart(cause);
  }
  memory();
}

/** Drops an instance that threw: it ran no destructors and may hold locks. Returns the error to throw. */
export function crashed(cause: unknown): Error {
  (glue as unknown as { forget(): void }).forget();
  running = undefined;
  generation++;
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

import { isModule } from './is-module.js';

let given: BufferSource | WebAssembly.Module | undefined;

function isWasm(source: BufferSource): boolean {
  const bytes = ArrayBuffer.isView(source) ? (source as Uint8Array) : new Uint8Array(source);
  return String.fromCharCode(...bytes.subarray(0, 4)) === '\0asm';
}

export function give(source: BufferSource | WebAssembly.Module): void {
  // Many servers answer a wrong address with a page and status 200.
  if (!isModule(source) && !isWasm(source)) {
    throw new TypeError(
      'robotlens could not start. These bytes are not WebAssembly. Check that they come from robotlens/robotlens.wasm.',
    );
  }
  given = source;
}

/** The wasm module that the caller of `robotlens/slim` supplied. */
export function binary(): BufferSource | WebAssembly.Module {
  if (given) return given;
  throw new Error(
    'robotlens/slim has no WebAssembly yet. Pass robotlens/robotlens.wasm to init or initSync first.',
  );
}

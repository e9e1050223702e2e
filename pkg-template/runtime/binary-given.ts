let given: BufferSource | WebAssembly.Module | undefined;

export function give(source: BufferSource | WebAssembly.Module): void {
  given = source;
}

/** The wasm module that the caller of `robotlens/slim` supplied. */
export function binary(): BufferSource | WebAssembly.Module {
  if (given) return given;
  throw new Error(
    'robotlens/slim has no WebAssembly yet. Pass robotlens/robotlens.wasm to init or initSync first.',
  );
}

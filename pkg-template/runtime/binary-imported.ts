import module from '#precompiled';

/** The wasm module as the host compiled it, for hosts that refuse to compile bytes. */
export const binary = (): BufferSource | WebAssembly.Module => module;

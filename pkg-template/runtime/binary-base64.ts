import base64 from '#base64';

// Reached through `globalThis`, or bundlers would add a polyfill.
const { Buffer } = globalThis as {
  Buffer?: { from(text: string, encoding: 'base64'): Uint8Array<ArrayBuffer> };
};

/** The wasm module, for CommonJS. Base64 gzips worse than the other inlining, but Node decodes it at once. */
export const binary = (): BufferSource | WebAssembly.Module =>
  Buffer?.from(base64, 'base64') ?? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

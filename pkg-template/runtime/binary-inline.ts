import base64 from '#base64';

/** The wasm module, from the copy inside this file. */
export function binary(): BufferSource | WebAssembly.Module {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

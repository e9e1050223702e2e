import { bytesByRank, text } from '#inlined';

/** The wasm module, from the copy inside this file. `scripts/inline.js` describes the encoding. */
export function binary(): BufferSource | WebAssembly.Module {
  // In place: no byte takes less than one character.
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let i = 0; i < bytes.length; i++) {
    const digit = bytes[i]! - 40;
    bytes[length++] = bytesByRank[digit < 85 ? digit : 85 + (digit - 85) * 87 + bytes[++i]! - 40]!;
  }
  return bytes.subarray(0, length);
}

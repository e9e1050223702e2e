import { bytesByRank, codeEnd, firstDigit, operands, readDigits, singles, size, starts } from '#inlined';

/** The wasm module, from the copy inside this file. `scripts/inline.js` describes the encoding. */
export function binary(): BufferSource | WebAssembly.Module {
  const digits = readDigits();
  const bytes = new Uint8Array(size);
  const next = starts.slice();
  for (let at = 0, stream = 0; at < size; at++) {
    const from = stream === 1 ? 0 : stream;
    const digit = digits[next[from]!++]! - firstDigit;
    const byte = (bytes[at] =
      bytesByRank[digit < singles ? digit : 85 + (digit - 85) * 87 + digits[next[from]!++]! - 40]!);
    // A number goes on while its top bit is set, and an alignment is followed by an offset.
    stream = at >= codeEnd ? 0 : stream === 0 ? operands[byte]! : byte > 127 ? stream : stream === 1 ? 2 : 0;
  }
  return bytes;
}

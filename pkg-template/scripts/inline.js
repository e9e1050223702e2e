// Turns a wasm binary into a JavaScript module that gzips as well as the binary does. Base64 gzips 29%
// worse, because it spells a run of bytes in three ways.
//
// The 87 characters from `(` to `~` are digits. Each of the 85 commonest bytes is one digit, its rank.
// The others take two, of which the first is 85 or 86.

export function inlined(binary) {
  const counts = new Uint32Array(256);
  for (const byte of binary) counts[byte]++;
  const bytesByRank = [...counts.keys()].toSorted((a, b) => counts[b] - counts[a]);
  const spellings = [];
  for (const [rank, byte] of bytesByRank.entries()) {
    const digits = rank < 85 ? [rank] : [85 + Math.floor((rank - 85) / 87), (rank - 85) % 87];
    spellings[byte] = String.fromCharCode(...digits.map((digit) => digit + 40));
  }
  const text = Array.from(binary, (byte) => spellings[byte]).join('');
  return `export const bytesByRank = [${bytesByRank}], text = ${JSON.stringify(text)};`;
}

// Turns data into JavaScript modules that gzip well.

/**
 * A wasm binary. Base64 would gzip 29% worse, because it spells a run of bytes in three ways.
 *
 * The 87 characters from `(` to `~` are digits. Each of the 85 commonest bytes is one digit, its rank.
 * The others take two, of which the first is 85 or 86.
 */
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

/** A list of like objects, stored a column at a time. */
export function byColumns(rows) {
  const columns = Object.keys(rows[0]).map((key) => [key, rows.map((row) => row[key])]);
  return `const columns = ${JSON.stringify(columns)};
    export default /* @__PURE__ */ Array.from({ length: ${rows.length} }, (_, i) =>
      Object.fromEntries(columns.map(([key, values]) => [key, values[i]])));`;
}

// Turns data into JavaScript modules that gzip well.

/** Opcodes and operands each repeat in their own way, so each kind of byte goes into a stream of its own. */
const [OPCODE, ALIGNMENT, OFFSET, LOCAL, CONSTANT, CALLEE, LABEL] = [0, 1, 2, 3, 4, 5, 6];
const CODE_SECTION = 10;

/** The stream of the number that follows an opcode. A wrong guess costs only size. */
function operandOf(opcode) {
  if (opcode >= 0x28 && opcode <= 0x3e) return ALIGNMENT;
  if (opcode >= 0x20 && opcode <= 0x22) return LOCAL;
  return { 0x41: CONSTANT, 0x42: CONSTANT, 0x10: CALLEE, 0x0c: LABEL, 0x0d: LABEL }[opcode] ?? OPCODE;
}

/** Where the code ends, and the data starts. */
function codeEndOf(binary) {
  for (let at = 8; ;) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7, at++) {
      size |= (binary[at] & 127) << shift;
      more = binary[at] > 127;
    }
    at += size;
    if (section === CODE_SECTION) return at;
  }
}

/**
 * The 87 characters from `(` to `~` are digits. Each of the 85 commonest bytes is one digit, its rank. The
 * others take two, of which the first is 85 or 86. Base64 would gzip 29% worse, because it spells a run of
 * bytes in three ways.
 */
function alphabetOf(binary) {
  const counts = new Uint32Array(256);
  for (const byte of binary) counts[byte]++;
  const bytesByRank = [...counts.keys()].toSorted((a, b) => counts[b] - counts[a]);
  const spellings = [];
  for (const [rank, byte] of bytesByRank.entries()) {
    const digits = rank < 85 ? [rank] : [85 + Math.floor((rank - 85) / 87), (rank - 85) % 87];
    spellings[byte] = String.fromCharCode(...digits.map((digit) => digit + 40));
  }
  return { bytesByRank, spellings };
}

/** A wasm binary, for `runtime/binary-inline.ts` to read. */
export function inlined(binary) {
  const [{ bytesByRank, spellings }, codeEnd] = [alphabetOf(binary), codeEndOf(binary)];
  const operands = Array.from({ length: 256 }, (_, opcode) => operandOf(opcode));
  const streams = Array(LABEL + 1).fill('');
  let stream = OPCODE;
  for (const [at, byte] of binary.entries()) {
    // An alignment nearly always follows from its opcode, so it stays beside it.
    streams[stream === ALIGNMENT ? OPCODE : stream] += spellings[byte];
    if (at >= codeEnd) stream = OPCODE;
    else if (stream === OPCODE) stream = operands[byte];
    else if (byte < 128) stream = stream === ALIGNMENT ? OFFSET : OPCODE;
  }
  const starts = streams.map((_, i) => streams.slice(0, i).join('').length);
  const fields = { bytesByRank, operands, starts, codeEnd, size: binary.length, text: streams.join('') };
  return Object.entries(fields)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}

/** A list of like objects, stored a column at a time. */
export function byColumns(rows) {
  const columns = Object.keys(rows[0]).map((key) => [key, rows.map((row) => row[key])]);
  return `const columns = ${JSON.stringify(columns)};
    export default /* @__PURE__ */ Array.from({ length: ${rows.length} }, (_, i) =>
      Object.fromEntries(columns.map(([key, values]) => [key, values[i]])));`;
}

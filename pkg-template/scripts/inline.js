// Turns data into JavaScript modules that gzip well.
import { compress } from 'lzma1';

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

/** Sorts the bytes of a wasm binary into its streams. */
function streamsOf(binary) {
  const codeEnd = codeEndOf(binary);
  const operands = Array.from({ length: 256 }, (_, opcode) => operandOf(opcode));
  const streams = Array.from({ length: LABEL + 1 }, () => []);
  let stream = OPCODE;
  for (const [at, byte] of binary.entries()) {
    // An alignment nearly always follows from its opcode, so it stays beside it.
    streams[stream === ALIGNMENT ? OPCODE : stream].push(byte);
    if (at >= codeEnd) stream = OPCODE;
    else if (stream === OPCODE) stream = operands[byte];
    else if (byte < 128) stream = stream === ALIGNMENT ? OFFSET : OPCODE;
  }
  return { streams, layout: { operands, codeEnd, size: binary.length } };
}

const startsOf = (streams) =>
  streams.map((_, i) => streams.slice(0, i).reduce((sum, { length }) => sum + length, 0));

const constants = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
    .join('');

/** A wasm binary as text, for `runtime/binary-inline.ts` to read. */
export function inlined(binary) {
  const [{ bytesByRank, spellings }, { streams, layout }] = [alphabetOf(binary), streamsOf(binary)];
  const texts = streams.map((stream) => stream.map((byte) => spellings[byte]).join(''));
  return `${constants({ ...layout, bytesByRank, firstDigit: 40, singles: 85, starts: startsOf(texts) })}
    export const readDigits = () => new TextEncoder().encode(${JSON.stringify(texts.join(''))});`;
}

/**
 * The same, packed with LZMA, and each byte is its own digit. gzip looks back only 32 KB, so this makes a large
 * module an eighth smaller to download, and slower to start.
 */
export function packed(binary) {
  const { streams, layout } = streamsOf(binary);
  const base64 = Buffer.from(compress(Uint8Array.from(streams.flat()), 9)).toString('base64');
  return `import { unpack } from './lzma.js';
    ${constants({ ...layout, firstDigit: 0, singles: 256, starts: startsOf(streams) })}
    export const bytesByRank = /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) => byte);
    export const readDigits = () => unpack('${base64}', size);`;
}

/** A list of like objects, stored a column at a time. */
export function byColumns(rows) {
  const columns = Object.keys(rows[0]).map((key) => [key, rows.map((row) => row[key])]);
  return `const columns = ${JSON.stringify(columns)};
    export default /* @__PURE__ */ Array.from({ length: ${rows.length} }, (_, i) =>
      Object.fromEntries(columns.map(([key, values]) => [key, values[i]])));`;
}

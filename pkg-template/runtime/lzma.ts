// Reads LZMA with its usual settings (lc=3, lp=0, pb=2). It is only for the build's own output, and checks
// nothing. The libraries add 14 KB, half of what the packing saves, and those in JavaScript are much slower.

/** Where each kind of probability starts. A length has two choices, and trees for short, medium and long. */
const [IS_MATCH, IS_REP, IS_REP0, IS_REP1, IS_REP2, IS_LONG_REP0] = [0, 48, 60, 72, 84, 96];
const [SLOT, NEAR_BITS, LOW_BITS, LENGTH, REP_LENGTH, LITERAL] = [144, 400, 528, 544, 944, 1344];
/** The header, and a zero. */
const CODE_START = 14;
const SIGN = 1 << 31;

/** The first `size` bytes that `base64` stands for. */
export function unpack(base64: string, size: number): Uint8Array {
  const packed = atob(base64);
  const odds = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  // The range and the code are unsigned, but kept as signed integers, which engines do not box.
  let [range, code, read] = [-1, 0, CODE_START];
  while (read < CODE_START + 4) code = (code << 8) | packed.charCodeAt(read++);

  /** Which side of `bound` the code is on. The range narrows to `bound`, or to `above`. */
  function side(bound: number, above: number): number {
    const isAbove = (code ^ SIGN) >= (bound ^ SIGN);
    range = isAbove ? above : bound;
    if (isAbove) code = (code - bound) | 0;
    if (range >>> 24 === 0) {
      range <<= 8;
      code = (code << 8) | packed.charCodeAt(read++);
    }
    return isAbove ? 1 : 0;
  }

  function bit(at: number): number {
    const chance = odds[at]!;
    const bound = Math.imul(range >>> 11, chance);
    const value = side(bound, (range - bound) | 0);
    odds[at] = value ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return value;
  }

  function tree(at: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = node * 2 + bit(at + node);
    return node - (1 << bits);
  }

  function lowBitFirst(at: number, bits: number): number {
    let value = 0;
    for (let i = 0, node = 1; i < bits; i++) {
      node = node * 2 + bit(at + node);
      value |= (node & 1) << i;
    }
    return value;
  }

  function length(at: number, phase: number): number {
    if (!bit(at)) return 2 + tree(at + 2 + phase * 8, 3);
    return bit(at + 1) ? 18 + tree(at + 66, 8) : 10 + tree(at + 34 + phase * 8, 3);
  }

  function distance(count: number): number {
    const slot = tree(SLOT + Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    let base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + lowBitFirst(NEAR_BITS + base - slot, bits) + 1;
    for (let i = bits - 1; i >= 4; i--) base += side(range >>> 1, range >>> 1) << i;
    return base + lowBitFirst(LOW_BITS, 4) + 1;
  }

  /** After a match, `likely` is the byte that would have gone on with it. It helps until a bit differs. */
  function literal(at: number, likely: number): number {
    let node = 1;
    for (let i = likely < 0 ? -1 : 7; i >= 0; i--) {
      const guess = (likely >> i) & 1;
      node = node * 2 + bit(at + (1 + guess) * 256 + node);
      if ((node & 1) !== guess) break;
    }
    while (node < 256) node = node * 2 + bit(at + node);
    return node - 256;
  }

  /** Which of the last four distances comes again. */
  function repeated(state: number): number {
    if (!bit(IS_REP0 + state)) return 0;
    return bit(IS_REP1 + state) ? 2 + bit(IS_REP2 + state) : 1;
  }

  const bytes = new Uint8Array(size);
  const distances = [1, 1, 1, 1];
  // The state sums up the last few steps. It is under 7 after a literal.
  for (let at = 0, state = 0; at < size;) {
    const phase = at & 3;
    if (!bit(IS_MATCH + state * 4 + phase)) {
      const context = LITERAL + (at > 0 ? bytes[at - 1]! >> 5 : 0) * 0x300;
      bytes[at] = literal(context, state < 7 ? -1 : bytes[at - distances[0]!]!);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    const isRepeat = bit(IS_REP + state);
    const age = isRepeat ? repeated(state) : 3;
    const isSingle = age === 0 && !bit(IS_LONG_REP0 + state * 4 + phase);
    const count = isSingle ? 1 : length(isRepeat ? REP_LENGTH : LENGTH, phase);
    const back = isRepeat ? distances[age]! : distance(count);
    for (let i = age; i > 0; i--) distances[i] = distances[i - 1]!;
    distances[0] = back;
    for (const end = at + count; at < end; at++) bytes[at] = bytes[at - back]!;
    state = state < 7 ? (isSingle ? 9 : isRepeat ? 8 : 7) : isRepeat ? 11 : 10;
  }
  return bytes;
}

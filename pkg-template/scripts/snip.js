// Takes the wording of panics out of a module. Stable Rust has no switch for that.

/** Functions that never return, and only word a message first. */
const PANICS = [
  /core::panicking::|std::alloc::rust_oom/,
  /core::(?:option|result)::(?:unwrap|expect)_failed/,
  /core::(?:slice|str|cell)::.*(?:_fail|panic_)/,
  /alloc::.*(?:handle_error|handle_alloc_error|capacity_overflow|assert_failed)/,
];

/**
 * What only those messages call, and serde's for a value that TypeScript's checks rule out. The table of
 * function pointers would keep them all. The crate itself formats no float and nothing with `{:?}`.
 */
const WORDING = [
  /serde_wasm_bindgen::de::Deserializer::invalid_type_|serde_core::de::(?:Unexpected|WithDecimalPoint|Error)/,
  /core::fmt::float::|as core::fmt::Debug>/,
];

/** The standard library's names carry a hash, as in `core[3ca5]::option`. */
const plain = (name) => name.replace(/\[\w+\]/g, '');

/** A `core::panic::Location` is four words: the address and length of a file's name, a line and a column. */
const LOCATION_BYTES = 16;

/** Zeroes each panic's place in the source. `data` starts at `address` in memory. */
function blankLocations(data, address) {
  const names = [];
  for (let at = 0; at + LOCATION_BYTES <= data.length; at += 4) {
    const start = data.readUInt32LE(at) - address;
    const end = start + data.readUInt32LE(at + 4);
    if (start < 0 || end >= data.length) continue;
    if (!/^[\w./-]+\.rs\0$/.test(data.toString('latin1', start, end + 1))) continue;
    data.fill(0, at, at + LOCATION_BYTES);
    names.push([start, end]);
  }
  for (const [start, end] of names) data.fill(0, start, end);
}

/** Each panic traps at once, as it would have done after its message. `binary` must have its names. */
export async function snipPanics(binary, keepsWording = false) {
  // It takes a second to load, which a build with nothing to compile need not spend.
  const { default: binaryen } = await import('binaryen');
  const module = binaryen.readBinary(binary);
  const functions = Array.from({ length: module.getNumFunctions() }, (_, i) => module.getFunctionByIndex(i));
  const panics = functions.filter((each) =>
    [...PANICS, ...(keepsWording ? [] : WORDING)].some((pattern) =>
      pattern.test(plain(binaryen.Function.getName(each))),
    ),
  );
  if (panics.length === 0) throw new Error('The module names no panic. Update pkg-template/scripts/snip.js.');
  for (const panic of panics) binaryen.Function.setBody(panic, module.unreachable());
  const constants = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const snipped = Buffer.from(module.emitBinary());
  module.dispose();
  const start = snipped.indexOf(Buffer.from(constants.data));
  blankLocations(snipped.subarray(start, start + constants.data.byteLength), constants.offset);
  return snipped;
}

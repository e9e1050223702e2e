// Takes the wording of panics out of a module. Stable Rust has no switch for that.

/**
 * Functions that never return, and only word a message first. The last words a value that serde refused,
 * which TypeScript's checks rule out, and which would end in a panic too.
 */
const PANICS = [
  /core::panicking::|std::alloc::rust_oom/,
  /core::(?:option|result)::(?:unwrap|expect)_failed/,
  /core::(?:slice|str|cell)::.*(?:_fail|panic_)/,
  /alloc::.*(?:handle_error|handle_alloc_error|capacity_overflow|assert_failed)/,
  /serde_wasm_bindgen::de::Deserializer::invalid_type_/,
];

/** The standard library's names carry a hash, as in `core[3ca5]::option`. */
const plain = (name) => name.replace(/\[\w+\]/g, '');

/** Each of those traps at once, as it would have done after its message. `binary` must have its names. */
export async function snipPanics(binary) {
  // It takes a second to load, which a build with nothing to compile need not spend.
  const { default: binaryen } = await import('binaryen');
  const module = binaryen.readBinary(binary);
  const functions = Array.from({ length: module.getNumFunctions() }, (_, i) => module.getFunctionByIndex(i));
  const panics = functions.filter((each) =>
    PANICS.some((pattern) => pattern.test(plain(binaryen.Function.getName(each)))),
  );
  if (panics.length === 0) throw new Error('The module names no panic. Update pkg-template/scripts/snip.js.');
  for (const panic of panics) binaryen.Function.setBody(panic, module.unreachable());
  const snipped = module.emitBinary();
  module.dispose();
  return snipped;
}

// Adapts the JavaScript that wasm-bindgen writes for a module.

/** Fails if the code is not there, as after an upgrade of wasm-bindgen that words it differently. */
function replace(text, pattern, replacement) {
  if (text.search(pattern) < 0)
    throw new Error(`wasm-bindgen's glue no longer matches ${pattern}. Update pkg-template/scripts/glue.js.`);
  return text.replace(pattern, replacement);
}

/** wasm-bindgen's own asynchronous start is much larger, and keeps its first promise for good. */
const START_LATER = `export async function startLater(module) {
  const instance = await WebAssembly.instantiate(module, __wbg_get_imports());
  return wasm ?? __wbg_finalize_init(instance, module);
}`;

export function adaptGlue(given) {
  const text = replace(given, /^function __wbg_finalize_init\(instance, module\)/m, `${START_LATER}\n$&`);
  // It is always given a compiled module, and would take one from another realm for bytes.
  const trusting = replace(text, /if \(!\(module instanceof WebAssembly\.Module\)\) \{[^}]*\}/, '');
  // The warning is about a way of calling it that is never used, and costs bytes.
  const quiet = replace(trusting, /console\.warn\('using deprecated parameters.*/g, '');
  // A first verdict needs no decoder, and making one takes a thirtieth of a cold start.
  const made = /^let cachedTextDecoder = (new TextDecoder.*);\ncachedTextDecoder\.decode\(\);/m;
  const use = `(cachedTextDecoder ??= ${made.exec(quiet)?.[1]}).decode(bytes)`;
  const lazy = replace(
    replace(quiet, made, 'let cachedTextDecoder;'),
    /cachedTextDecoder\.decode\(([\w.(), +]+)\)(?=;\n\})/,
    use.replace('bytes', '$1'),
  );
  // wasm-bindgen starts a module only once. After a trap it has to start it again.
  return replace(lazy, /^let .*\bwasm\b.*;$/m, '$&\nexport function forget() { wasm = undefined; }');
}

// Adapts the JavaScript that wasm-bindgen writes for a module.

/** Fails if the code is not there, as after an upgrade of wasm-bindgen that words it differently. */
function replace(text, pattern, replacement) {
  if (text.search(pattern) < 0)
    throw new Error(`wasm-bindgen's glue no longer matches ${pattern}. Update pkg-template/scripts/glue.js.`);
  return text.replace(pattern, replacement);
}

export function adaptGlue(text) {
  // It is always given a compiled module, and would take one from another realm for bytes.
  const trusting = replace(text, /if \(!\(module instanceof WebAssembly\.Module\)\) \{[^}]*\}/, '');
  // The warning is about a way of calling it that is never used, and costs bytes.
  const quiet = replace(trusting, /console\.warn\('using deprecated parameters.*/g, '');
  // wasm-bindgen starts a module only once. After a trap it has to start it again.
  return replace(quiet, /^let .*\bwasm\b.*;$/m, '$&\nexport function forget() { wasm = undefined; }');
}

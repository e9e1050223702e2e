//! Lists of strings in, and text or a refusal out.

use js_sys::Array;
use wasm_bindgen::JsValue;

use crate::Refusal;

#[inline(never)]
pub fn strings(list: &Array) -> Vec<String> {
    let mut found = Vec::new();
    for at in 0..list.length() {
        found.push(list.get(at).as_string().unwrap_or_default());
    }
    found
}

/// The text, or else the message and whether a limit was passed. Throwing here would count as a crash.
pub fn written(result: Result<String, Refusal>) -> JsValue {
    match result {
        Ok(text) => text.as_str().into(),
        Err(refusal) => Array::of2(&refusal.message.as_str().into(), &refusal.too_large.into()).into(),
    }
}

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
        Err(mut refusal) => {
            if let Refusal::Value { field, .. } = &mut refusal {
                *field = camel_case(field);
            }
            Array::of2(&refusal.to_string().into(), &matches!(refusal, Refusal::TooLarge(_)).into()).into()
        }
    }
}

/// A field's name as JavaScript spells it.
fn camel_case(field: &str) -> String {
    let mut words = field.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}

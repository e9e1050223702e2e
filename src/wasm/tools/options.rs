//! Reads the plain objects that JavaScript sends.

use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// JavaScript has checked the caller's values and filled in the defaults, so a failure is a bug here.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> T {
    serde_wasm_bindgen::from_value(value).unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}

pub fn borrowed(strings: &[String]) -> Vec<&str> {
    strings.iter().map(String::as_str).collect()
}

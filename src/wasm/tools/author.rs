//! Rewriting a session's file. The answer is text or bytes, as the file came, or `null` for no change.

use js_sys::Uint8Array;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::options::from_js;
use super::sessions::{Live, with_live};
use crate::author;
use crate::lint::Safety;
use crate::syntax::Binary;

fn rewritten(slot: u32, serial: f64, rewrite: &dyn Fn(&Live) -> Vec<u8>) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let (source, new) = (live.session.robots().source(), rewrite(live));
        if new == source.encode(source.bytes().to_vec()) {
            JsValue::NULL
        } else if live.from_bytes {
            Uint8Array::from(&new[..]).into()
        } else {
            JsValue::from_str(&String::from_utf8_lossy(&new))
        }
    })
}

#[derive(Deserialize)]
struct FixOptions {
    #[serde(rename = "unsafe")]
    unsafe_too: bool,
}

#[wasm_bindgen]
pub fn fix(slot: u32, serial: f64, options: JsValue) -> JsValue {
    let FixOptions { unsafe_too } = from_js(options);
    rewritten(slot, serial, &|live| {
        let up_to = if unsafe_too { Safety::Unsafe } else { Safety::Safe };
        author::fix(live.session.robots(), live.urls(), &live.settings, up_to)
    })
}

#[wasm_bindgen]
pub fn format(slot: u32, serial: f64) -> JsValue {
    rewritten(slot, serial, &|live| author::format(live.session.robots()))
}

#[wasm_bindgen]
pub fn minimize(slot: u32, serial: f64) -> JsValue {
    rewritten(slot, serial, &|live| author::minimize(live.session.robots()))
}

#[wasm_bindgen]
pub fn binary_kind(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        Binary::of(live.session.robots().source().bytes())
            .map_or(JsValue::NULL, |kind| kind.describe().into())
    })
}

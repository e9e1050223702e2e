//! Rewriting a session's file. The answer is text or bytes, as the file came, or `null` for no change.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::options::{borrowed, from_js};
use super::sessions::{Live, with_live};
use super::written::written;
use crate::amend::{Amended, Amendment, Consent};
use crate::author;
use crate::lint::Safety;
use crate::syntax::Binary;
use crate::wasm::views::to_js;

fn answer(live: &Live, new: &[u8]) -> JsValue {
    let source = live.session.robots().source();
    if new == source.encode(source.bytes().to_vec()) {
        JsValue::NULL
    } else if live.from_bytes {
        Uint8Array::from(new).into()
    } else {
        JsValue::from_str(&String::from_utf8_lossy(new))
    }
}

fn rewritten(slot: u32, serial: f64, rewrite: &dyn Fn(&Live) -> Vec<u8>) -> JsValue {
    with_live(slot, serial, &mut |live| answer(live, &rewrite(live)))
}

#[derive(Serialize)]
struct AppliedView {
    code: &'static str,
    count: u32,
}

#[derive(Serialize)]
struct FixedView {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    text: JsValue,
    applied: Vec<AppliedView>,
    summary: String,
}

#[derive(Deserialize)]
struct FixOptions {
    #[serde(rename = "unsafe")]
    unsafe_too: bool,
}

#[wasm_bindgen]
pub fn fix(slot: u32, serial: f64, options: JsValue) -> JsValue {
    let FixOptions { unsafe_too } = from_js(options);
    with_live(slot, serial, &mut |live| {
        let up_to = if unsafe_too { Safety::Unsafe } else { Safety::Safe };
        let (new, account) =
            author::fix_with_account(live.session.robots(), live.urls(), &live.settings, up_to);
        let applied = account.applied.iter().map(|&(code, count)| AppliedView { code, count: count as u32 });
        to_js(&FixedView { text: answer(live, &new), applied: applied.collect(), summary: account.summary() })
    })
}

#[derive(Deserialize)]
struct AmendmentInput {
    block: Vec<String>,
    unblock: Vec<String>,
    /// Search, AI input and AI training, each as JavaScript prints it.
    usage: Vec<String>,
}

#[derive(Serialize)]
struct AmendedView {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    text: JsValue,
    blocked: Vec<String>,
    unblocked: Vec<String>,
    summary: String,
}

#[wasm_bindgen]
pub fn amend(slot: u32, serial: f64, change: JsValue) -> JsValue {
    let AmendmentInput { block, unblock, usage } = from_js(change);
    let [search, ai_input, ai_train] = [0, 1, 2].map(|at| match usage[at].as_str() {
        "undefined" => Consent::Keep,
        "null" => Consent::Remove,
        given => Consent::Set(given == "true"),
    });
    let change =
        Amendment { block: borrowed(&block), unblock: borrowed(&unblock), search, ai_input, ai_train };
    with_live(slot, serial, &mut |live| match crate::amend::amend(live.session.robots(), &change) {
        Ok(Amended { text, blocked, unblocked, summary }) => {
            to_js(&AmendedView { text: answer(live, &text), blocked, unblocked, summary })
        }
        Err(refusal) => written(Err(refusal)),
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

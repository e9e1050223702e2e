//! The JavaScript bindings, and the only place that knows JavaScript.
//!
//! Text comes in through one shared buffer. Answers about URLs go out as numbers, and everything else
//! as plain objects.

mod cache;
mod file;
mod input;
mod platform;
mod positions;
mod queries;
mod views;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

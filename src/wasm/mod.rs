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

/// Smaller and faster than the default, and a first answer makes a dozen allocations.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

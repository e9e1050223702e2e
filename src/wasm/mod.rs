//! The JavaScript bindings, and the only place that knows JavaScript.
//!
//! Text comes in through one shared buffer. Answers about URLs go out as numbers, and everything else
//! as plain objects.

mod cache;
mod input;
#[cfg(feature = "logs")]
mod logs;
#[cfg(not(all(feature = "tools", target_family = "wasm")))]
mod main;
mod platform;
mod positions;
#[cfg(all(feature = "tools", not(all(feature = "logs", target_family = "wasm"))))]
mod tools;
mod views;

/// The answer to any query about something that is no longer in the cache.
const MISS: i32 = -1;
const TOO_LONG: i32 = -2;
const BAD_ORIGIN: i32 = -3;

/// The `Status` of a URL that has no verdict.
fn status_of(error: crate::UrlError) -> u8 {
    if error == crate::UrlError::OtherOrigin { 3 } else { 2 }
}

/// Smaller and faster than the default, and a first answer makes a dozen allocations.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

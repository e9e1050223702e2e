//! How a fetch ended, as `fetchRobots` tells it.

use wasm_bindgen::prelude::*;

use crate::{Failure, Outcome};

const NO_ANSWER: i32 = 0;
const TOO_MANY_REDIRECTS: i32 = -2;

/// Reads an HTTP status or one of the codes above. Any other negative number means that there is a file.
pub fn failure(code: i32) -> Option<Failure> {
    match code {
        NO_ANSWER => Some(Failure::NoAnswer),
        TOO_MANY_REDIRECTS => Some(Failure::TooManyRedirects),
        status => u16::try_from(status).ok().map(Failure::Status),
    }
}

/// The name of a fetch's outcome.
#[wasm_bindgen]
pub fn outcome(code: i32) -> JsValue {
    JsValue::from_str(failure(code).map_or(Outcome::File, Failure::outcome).name())
}

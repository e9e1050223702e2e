//! Long lists of numbers. They go out as a struct of typed arrays, one for each field, because JavaScript
//! makes objects from those several times faster than the module can.

use js_sys::Uint32Array;
use serde::Serialize;

/// One field of every row.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Column(#[serde(with = "serde_wasm_bindgen::preserve")] Uint32Array);

impl Column {
    pub fn of<T>(rows: &[T], field: impl FnMut(&T) -> u32) -> Self {
        Self(rows.iter().map(field).collect::<Vec<_>>().as_slice().into())
    }
}

//! The buffer that JavaScript writes text into.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::bytes::{BLOCK, Window};

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for `len` bytes, and returns their address. What the buffer held may be lost.
#[wasm_bindgen]
pub fn reserve(len: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        if input.len() < len + 2 * BLOCK {
            // Free first, so that the old block can be part of the new one.
            *input = Vec::new();
            *input = vec![0; len + 2 * BLOCK];
        }
        input.as_mut_ptr()
    })
}

/// Lends the first `len` bytes that JavaScript wrote.
#[inline(always)]
pub fn with_input<T>(len: usize, read: impl FnOnce(Window) -> T) -> T {
    INPUT.with_borrow(|input| read(Window::new(input, 0..len)))
}

/// Lends the whole buffer, for an answer to be written over the question.
pub fn with_buffer<T>(write: impl FnOnce(&mut [u8]) -> T) -> T {
    INPUT.with_borrow_mut(|input| write(input))
}

/// Text from `TextEncoder` is always valid.
pub fn text(input: Window<'_>) -> &str {
    str::from_utf8(input.bytes()).unwrap_or_default()
}

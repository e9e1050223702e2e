//! The buffer that JavaScript writes text into.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use wide::bytemuck::cast_slice;

use crate::bytes::{BLOCK, Window};

thread_local! {
    /// Words, so that JavaScript can also write numbers here.
    static INPUT: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// The allocator grows the memory a page at a time, and each growth may cost the host a full garbage
/// collection. JavaScript calls [`reserve`] after every growth, so this adds a quarter at once.
#[cfg(target_family = "wasm")]
fn grow_ahead() {
    thread_local!(static PAGES: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });
    let pages = core::arch::wasm32::memory_size::<0>;
    if pages() > PAGES.get() {
        let mut spare = Vec::<u8>::new();
        std::hint::black_box((spare.try_reserve_exact(pages() << 14).is_ok(), &spare));
        PAGES.set(pages());
    }
}

/// Makes room for `len` bytes, and returns their address. What the buffer held may be lost.
#[wasm_bindgen]
pub fn reserve(len: usize) -> *mut u32 {
    #[cfg(target_family = "wasm")]
    grow_ahead();
    INPUT.with_borrow_mut(|input| {
        let words = (len + BLOCK).div_ceil(4);
        if input.len() < words {
            // Free first, so that the old block can be part of the new one.
            *input = Vec::new();
            *input = vec![0; words];
        }
        input.as_mut_ptr()
    })
}

/// Lends the first `len` bytes that JavaScript wrote.
#[inline(always)]
pub fn with_input<T>(len: usize, read: impl FnOnce(Window) -> T) -> T {
    INPUT.with_borrow(|input| read(Window::padded(cast_slice(input)).slice(0..len)))
}

/// Lends the whole buffer, for an answer to be written over the question.
#[cfg_attr(feature = "tools", allow(dead_code, reason = "only the main entry calls it"))]
pub fn with_buffer<T>(write: impl FnOnce(&mut [u32]) -> T) -> T {
    INPUT.with_borrow_mut(|input| write(input))
}

/// Text from `TextEncoder` is always valid.
pub fn text(input: Window<'_>) -> &str {
    str::from_utf8(input.bytes()).unwrap_or_default()
}

/// Some URLs: their text back to back, and where each ends.
pub struct Urls<'a> {
    pub text: Window<'a>,
    pub ends: &'a [[u8; 4]],
}

impl<'a> Urls<'a> {
    /// Reads a list whose ends follow its text.
    pub fn of(list: Window<'a>, count: usize) -> Self {
        Self { text: list, ends: list.from(list.len() - 4 * count).bytes().as_chunks().0 }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Window<'a>> {
        let (text, mut start) = (self.text, 0);
        self.ends.iter().map(move |&end| {
            let end = u32::from_le_bytes(end) as usize;
            text.slice(std::mem::replace(&mut start, end)..end)
        })
    }
}

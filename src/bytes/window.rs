//! A byte string with slack. This is the crate's only unsafe code.
//!
//! Every access is checked, but against the string's length alone. Slices would check the slack too, which
//! doubles the checks in the hottest loops.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::ops::Range;

use wide::u8x16;

use super::{BLOCK, in_bounds, out_of_bounds};

/// A byte string, followed by one block of whatever its buffer holds.
#[derive(Clone, Copy, Debug)]
pub struct Window<'a> {
    /// Invariant: `len + BLOCK` bytes from here are borrowed for `'a`.
    start: *const u8,
    len: usize,
    buffer: PhantomData<&'a [u8]>,
}

impl<'a> Window<'a> {
    /// All of `buffer` but its last block.
    #[inline(always)]
    pub fn padded(buffer: &'a [u8]) -> Self {
        Self { start: buffer.as_ptr(), len: in_bounds(buffer.len().checked_sub(BLOCK)), buffer: PhantomData }
    }

    /// Adds slack to `buffer`, and returns what it held.
    #[inline(never)]
    pub fn pad(buffer: &'a mut Vec<u8>) -> Self {
        buffer.extend_from_slice(&[0; BLOCK]);
        Self::padded(buffer)
    }

    /// Copies `bytes` into `buffer`.
    #[inline(never)]
    pub fn copy(bytes: &[u8], buffer: &'a mut Vec<u8>) -> Self {
        buffer.clear();
        buffer.reserve(bytes.len() + BLOCK);
        buffer.extend_from_slice(bytes);
        Self::pad(buffer)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn bytes(self) -> &'a [u8] {
        // SAFETY: the invariant covers these bytes.
        unsafe { std::slice::from_raw_parts(self.start, self.len) }
    }

    #[inline(always)]
    pub fn from(self, at: usize) -> Self {
        if at > self.len {
            out_of_bounds();
        }
        Self { start: self.start.wrapping_add(at), len: self.len - at, ..self }
    }

    #[inline(always)]
    pub fn slice(self, range: Range<usize>) -> Self {
        if range.end > self.len {
            out_of_bounds();
        }
        Self { len: range.end, ..self }.from(range.start)
    }

    /// The sixteen bytes at `at`, which is at most the length. Those past the end hold anything.
    #[inline(always)]
    pub fn ahead(self, at: usize) -> &'a [u8; BLOCK] {
        // SAFETY: `from` keeps the invariant, so a block is readable even if nothing else is left.
        unsafe { &*self.from(at).start.cast() }
    }

    #[inline(always)]
    pub fn block(self, at: usize) -> u8x16 {
        u8x16::from_array(*self.ahead(at))
    }

    /// The byte at `at`, which may be the first of the slack.
    #[inline(always)]
    pub fn peek(self, at: usize) -> u8 {
        self.ahead(at)[0]
    }

    #[inline(always)]
    pub fn get(self, at: usize) -> Option<u8> {
        (at < self.len).then(|| self.peek(at))
    }
}

/// Run these under Miri after any change here: `cargo +nightly miri test --lib`.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_reads_only_its_buffer() {
        for len in [0, 1, BLOCK - 1, BLOCK, BLOCK + 1] {
            // A box has no spare capacity, so Miri sees a read of even one byte too many.
            let buffer: Box<[u8]> = (0..(len + BLOCK) as u8).collect();
            for end in 0..=len {
                for start in 0..=end {
                    let part = Window::padded(&buffer).slice(start..end);
                    assert_eq!(part.bytes(), &buffer[start..end]);
                    assert_eq!(part.ahead(part.len()), &buffer[end..end + BLOCK]);
                    assert_eq!(part.get(part.len()), None);
                }
            }
        }
    }

    #[test]
    fn an_access_past_the_end_is_refused() {
        let refuses = |access: fn(Window) -> Window| {
            std::panic::catch_unwind(|| access(Window::padded(&[0; BLOCK + 2])).len()).is_err()
        };
        assert!(!refuses(|window| window.from(2)));
        assert!(refuses(|window| window.from(3)));
        assert!(refuses(|window| window.slice(0..3)));
        assert!(refuses(|window| window.slice(Range { start: 2, end: 1 })));
        assert!(refuses(|_| Window::padded(&[0; BLOCK - 1])));
    }
}

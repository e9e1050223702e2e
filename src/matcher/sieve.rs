//! Quick tests that rule out most of the work that would find nothing.

use wide::u8x16;

use super::normalize::PLAIN;
use crate::bytes::hash::spread;
use crate::bytes::{AsciiSet, BLOCK, Window, by_nibbles, is};

const PEEKED: usize = 3;

/// Finds the places in a path where any of many literals may start.
///
/// This is the "Teddy" filter: the literals fall into eight buckets, and for each of their first three
/// bytes, two tables give the buckets that accept each low and each high nibble.
#[derive(Clone, Debug, Default)]
pub struct Sieve([[[u8; BLOCK]; 2]; PEEKED]);

impl Sieve {
    pub fn add(&mut self, literal: Window) {
        // Most literals start with punctuation, which is rare in paths unless it shares with letters.
        let bucket = 1
            << match literal.peek(0) {
                b'/' => 0,
                b'.' => 1,
                b'?' | b'&' => 2,
                other => 3 + other % 5,
            };
        for (at, [low, high]) in self.0.iter_mut().enumerate() {
            match literal.get(at) {
                Some(byte) => {
                    low[usize::from(byte & 15)] |= bucket;
                    high[usize::from(byte >> 4)] |= bucket;
                }
                None => {
                    [*low, *high] =
                        [low.map(|buckets| buckets | bucket), high.map(|buckets| buckets | bucket)]
                }
            }
        }
    }

    /// A bit for each of the sixteen places from `at` where a literal may start.
    #[inline(always)]
    pub fn candidates(&self, path: Window, at: usize) -> u32 {
        let mut buckets = u8x16::splat(0xFF);
        for (offset, &[low, high]) in self.0.iter().enumerate() {
            buckets &= by_nibbles(path.block(path.len().min(at + offset)), low, high);
        }
        is(buckets, 0).to_bitmask() ^ 0xFFFF
    }
}

/// A Bloom filter of how the heads of patterns start.
#[derive(Debug, Default)]
pub struct Starts {
    /// By the first four bytes.
    long: [u64; 16],
    /// For shorter heads, by the byte after the slash, modulo 64.
    short: u64,
}

impl Starts {
    #[inline(always)]
    fn place(text: Window) -> usize {
        let &[a, b, c, d, ..] = text.ahead(0);
        spread(u32::from_le_bytes([a, b, c, d]), 22)
    }

    pub fn add(&mut self, head: Window) {
        match head.len() {
            0 | 1 => {}
            2 | 3 => self.short |= 1 << (head.peek(1) % 64),
            _ => self.long[Self::place(head) / 64] |= 1 << (Self::place(head) % 64),
        }
    }

    /// False only if no head longer than `/` starts the path.
    #[inline(always)]
    pub fn may_fit(&self, path: Window) -> bool {
        let place = Self::place(path);
        (self.long[place / 64] >> (place % 64) | self.short >> (path.ahead(0)[1] % 64)) & 1 == 1
    }
}

/// Tells from the start of a pattern, as written, that it cannot match one normalised path.
pub struct Misses {
    second: u8,
    /// The plain bytes that the path lacks.
    absent: AsciiSet,
}

impl Misses {
    pub fn new(path: Window) -> Self {
        Self { second: path.peek(1), absent: PLAIN.without(path.bytes()) }
    }

    #[inline(always)]
    pub fn pattern(&self, written: Window) -> bool {
        let &[slash, second, ..] = written.ahead(0);
        let parts = (written.len() > 1) & (slash == b'/') & (second != self.second) & PLAIN.contains(second);
        // The digits of an escape may be changed by normalising.
        let block = written.block(0);
        let literal =
            written.len().min((is(block, b'%').to_bitmask() | 1 << BLOCK).trailing_zeros() as usize);
        parts | ((self.absent.outside(block).to_bitmask().trailing_ones() as usize) < literal)
    }
}

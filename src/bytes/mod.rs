//! Byte searches, sixteen bytes at a time.
//!
//! Lines, paths and patterns are a few dozen bytes long. At that size a general search routine spends
//! its time on set-up and on the last partial block. A [`Window`] is followed by a block of slack, and
//! always loads whole blocks.

mod finder;
pub mod hash;
mod suffixes;
mod window;

pub use finder::Finder;
use wide::{u8x16, u16x8};
pub use window::Window;

/// The number of bytes compared at once.
pub const BLOCK: usize = 16;

impl Window<'_> {
    /// The first offset from `from` whose lane `test` sets, or the window's length.
    #[inline(always)]
    pub fn position(self, mut from: usize, test: impl Fn(u8x16) -> u8x16) -> usize {
        while from < self.len() {
            let hits = test(self.block(from)).to_bitmask();
            if hits != 0 {
                return self.len().min(from + hits.trailing_zeros() as usize);
            }
            from += BLOCK;
        }
        self.len()
    }

    /// The first offset of `byte` from `from`, or the window's length.
    #[inline(always)]
    pub fn position_of(self, from: usize, byte: u8) -> usize {
        self.position(from, |block| is(block, byte))
    }

    #[inline(always)]
    #[cfg(feature = "wasm")]
    #[cfg_attr(feature = "tools", allow(dead_code, reason = "only the main entry calls it"))]
    pub fn is_ascii(self) -> bool {
        self.position(0, |block| block) == self.len()
    }

    /// How many leading bytes of `other` stand at `at`, which is at most the length.
    #[inline(always)]
    pub fn shared(self, at: usize, other: Window) -> usize {
        let rest = self.from(at);
        let limit = other.len().min(rest.len());
        let mut done = 0;
        loop {
            let same = rest.block(done).simd_eq(other.block(done)).to_bitmask();
            let end = done + same.trailing_ones() as usize;
            if end >= limit || same != 0xFFFF {
                return limit.min(end);
            }
            done += BLOCK;
        }
    }

    #[inline(always)]
    pub fn has_at(self, at: usize, other: Window) -> bool {
        self.shared(at, other) == other.len()
    }

    #[inline(always)]
    #[cfg(feature = "tools")]
    pub fn compare(self, other: Window) -> std::cmp::Ordering {
        let shared = self.shared(0, other);
        self.get(shared).cmp(&other.get(shared))
    }

    /// The first offset from `from` at which a non-empty `needle` stands. It gives up when `steps`, each the
    /// comparison of a block, fall below zero.
    #[inline(always)]
    pub fn find_within(self, mut from: usize, needle: Window, steps: &mut isize) -> Option<usize> {
        let last_start = self.len().checked_sub(needle.len())?;
        let last = needle.len() - 1;
        let (first_byte, last_byte) = (needle.peek(0), needle.peek(last));
        while from <= last_start && *steps >= 0 {
            let ends_fit = is(self.block(from), first_byte) & is(self.block(from + last), last_byte);
            for lane in lanes(ends_fit.to_bitmask()) {
                if from + lane <= last_start {
                    let shared = self.shared(from + lane, needle);
                    if shared == needle.len() {
                        return Some(from + lane);
                    }
                    *steps -= 3 + (shared / BLOCK) as isize;
                }
            }
            *steps -= 1;
            from += BLOCK;
        }
        None
    }
}

/// Unwraps a checked access. All share one call to the panic, which keeps hot loops and the module small.
#[inline(always)]
pub fn in_bounds<T>(access: Option<T>) -> T {
    match access {
        Some(value) => value,
        None => out_of_bounds(),
    }
}

#[cold]
#[inline(never)]
fn out_of_bounds() -> ! {
    unreachable!("out of bounds")
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn lanes(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// For each lane, the bits that `low` has for its low nibble and `high` has for its high nibble.
#[inline(always)]
pub fn by_nibbles(block: u8x16, low: [u8; BLOCK], high: [u8; BLOCK]) -> u8x16 {
    let nibble = u8x16::splat(15);
    let shifted: u8x16 = wide::bytemuck::cast(wide::bytemuck::cast::<_, u16x8>(block) >> 4);
    u8x16::from_array(low).shuffle(block & nibble) & u8x16::from_array(high).shuffle(shifted & nibble)
}

/// The lanes that hold `byte`.
#[inline(always)]
pub fn is(block: u8x16, byte: u8) -> u8x16 {
    block.simd_eq(u8x16::splat(byte))
}

/// Equality in any case, compiled once.
#[inline(never)]
pub fn eq_ignore_case(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

#[inline(never)]
pub fn starts_with_ignore_case(text: &[u8], word: &[u8]) -> bool {
    text.get(..word.len()).is_some_and(|start| eq_ignore_case(start, word))
}

#[inline(never)]
pub fn contains_ignore_case(text: &[u8], word: &[u8]) -> bool {
    // Setting this bit folds a letter's case, and rules out most places at one comparison.
    let initial = word.first().map(|byte| byte | 0x20);
    (0..text.len()).any(|at| initial == Some(text[at] | 0x20) && starts_with_ignore_case(&text[at..], word))
}

/// `text`, followed by zeros.
pub const fn padded<const N: usize>(text: &[u8]) -> [u8; N] {
    let mut block = [0; N];
    block.split_at_mut(text.len()).0.copy_from_slice(text);
    block
}

/// A set of ASCII bytes: one row per low nibble, one bit per high nibble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AsciiSet([u8; BLOCK]);

impl AsciiSet {
    pub const ALPHANUMERIC: Self =
        Self([0; BLOCK]).with(b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

    pub const fn of(bytes: &[u8]) -> Self {
        Self([0; BLOCK]).with(bytes)
    }

    pub const fn with(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, rest @ ..] = bytes {
            self.0[(*byte & 15) as usize] |= 1 << (*byte >> 4);
            bytes = rest;
        }
        self
    }

    pub fn without(self, ascii: &[u8]) -> Self {
        let mut rows = [[0; BLOCK]; 8];
        for byte in ascii {
            rows.as_flattened_mut()[usize::from(byte & 127)] = 1 << (byte >> 4 & 7);
        }
        let seen = rows.iter().fold(u8x16::splat(0), |seen, &row| seen | u8x16::from_array(row));
        Self((u8x16::from_array(self.0) & !seen).to_array())
    }

    #[inline(always)]
    pub fn contains(&self, byte: u8) -> bool {
        u32::from(self.0[usize::from(byte & 15)]) >> (byte >> 4) & 1 == 1
    }

    /// The lanes whose byte is not in the set.
    #[inline(always)]
    pub fn outside(&self, block: u8x16) -> u8x16 {
        is(by_nibbles(block, self.0, const { padded(&[1, 2, 4, 8, 16, 32, 64, 128]) }), 0)
    }
}

//! Byte searches, sixteen bytes at a time.
//!
//! Lines, paths and patterns are a few dozen bytes long. At that size a general search routine spends
//! its time on set-up and on the last partial block, so a [`Window`] remembers the buffer around it and
//! always loads whole blocks.

use std::ops::Range;

use wide::{u8x16, u16x8};

/// The number of bytes compared at once. A buffer with this much slack never takes the slow load.
pub const BLOCK: usize = 16;

/// Past this length a needle gets a search with a linear worst case.
const LONG_NEEDLE: usize = 64;

/// A byte string, and whatever follows it in its buffer.
#[derive(Clone, Copy, Debug)]
pub struct Window<'a> {
    buffer: &'a [u8],
    len: usize,
}

impl<'a> From<&'a [u8]> for Window<'a> {
    fn from(buffer: &'a [u8]) -> Self {
        Self { buffer, len: buffer.len() }
    }
}

impl<'a> Window<'a> {
    #[inline(always)]
    pub fn new(buffer: &'a [u8], range: Range<usize>) -> Self {
        Self { buffer: &buffer[range.start..], len: range.end - range.start }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn bytes(self) -> &'a [u8] {
        &self.buffer[..self.len]
    }

    #[inline(always)]
    pub fn get(self, at: usize) -> Option<u8> {
        if at < self.len { self.buffer.get(at).copied() } else { None }
    }

    #[inline(always)]
    pub fn slice(self, range: Range<usize>) -> Self {
        Self::new(self.buffer, range)
    }

    /// The block that starts at `at`. Lanes past the window's end hold anything.
    #[inline(always)]
    pub fn block(self, at: usize) -> u8x16 {
        match self.buffer.get(at..).and_then(<[u8]>::first_chunk) {
            Some(block) => u8x16::from_array(*block),
            None => last_block(self.buffer, at),
        }
    }

    /// The first offset from `from` whose lane `test` sets, or the window's length.
    #[inline(always)]
    pub fn position(self, mut from: usize, test: impl Fn(u8x16) -> u8x16) -> usize {
        while from < self.len {
            let hits = test(self.block(from)).to_bitmask();
            if hits != 0 {
                return self.len.min(from + hits.trailing_zeros() as usize);
            }
            from += BLOCK;
        }
        self.len
    }

    /// The first offset of `byte` from `from`, or the window's length.
    #[inline(always)]
    pub fn position_of(self, from: usize, byte: u8) -> usize {
        self.position(from, |block| is(block, byte))
    }

    /// The parts between line feeds: one more than there are line feeds.
    #[inline(always)]
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let line = (start <= self.len).then(|| self.slice(start..self.position_of(start, b'\n')))?;
            start += line.len + 1;
            Some(line)
        })
    }

    /// How many leading bytes of `other` stand at `at`.
    #[inline(always)]
    pub fn shared(self, at: usize, other: Window) -> usize {
        let limit = other.len.min(self.len.saturating_sub(at));
        let mut done = 0;
        loop {
            let same = self.block(at + done).simd_eq(other.block(done)).to_bitmask();
            done += same.trailing_ones() as usize;
            if same != 0xFFFF || done >= limit {
                return done.min(limit);
            }
        }
    }

    #[inline(always)]
    pub fn has_at(self, at: usize, other: Window) -> bool {
        self.shared(at, other) == other.len
    }

    /// The first offset from `from` at which a non-empty `needle` stands.
    #[inline]
    pub fn find(self, mut from: usize, needle: Window) -> Option<usize> {
        let last_start = self.len.checked_sub(needle.len)?;
        if needle.len > LONG_NEEDLE {
            return find_long(self.bytes().get(from..)?, needle.bytes()).map(|at| from + at);
        }
        let last = needle.len - 1;
        let (first_byte, last_byte) = (needle.buffer[0], needle.buffer[last]);
        while from <= last_start {
            let ends_fit = is(self.block(from), first_byte) & is(self.block(from + last), last_byte);
            let mut hits = ends_fit.to_bitmask();
            while hits != 0 {
                let at = from + hits.trailing_zeros() as usize;
                if self.has_at(at, needle) {
                    return Some(at);
                }
                hits &= hits - 1;
            }
            from += BLOCK;
        }
        None
    }
}

#[cold]
#[inline(never)]
fn last_block(buffer: &[u8], at: usize) -> u8x16 {
    u8x16::from_array(std::array::from_fn(|lane| buffer.get(at + lane).copied().unwrap_or(0)))
}

#[cold]
#[inline(never)]
fn find_long(haystack: &[u8], needle: &[u8]) -> Option<usize> {
    memchr::arch::all::twoway::Finder::new(needle).find(haystack, needle)
}

/// The lanes that hold `byte`.
#[inline(always)]
pub fn is(block: u8x16, byte: u8) -> u8x16 {
    block.simd_eq(u8x16::splat(byte))
}

#[inline(always)]
pub fn to_lowercase(block: u8x16) -> u8x16 {
    let offset = block - u8x16::splat(b'A');
    let upper = offset.min(u8x16::splat(25)).simd_eq(offset);
    block | (upper & u8x16::splat(0x20))
}

/// `text`, zero-padded to one block.
pub const fn padded(text: &[u8]) -> [u8; BLOCK] {
    let mut block = [0; BLOCK];
    block.split_at_mut(text.len()).0.copy_from_slice(text);
    block
}

/// A set of ASCII bytes: one row per low nibble, one bit per high nibble.
#[derive(Clone, Copy, Debug)]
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

    #[inline(always)]
    pub fn contains(&self, byte: u8) -> bool {
        byte < 128 && self.0[usize::from(byte & 15)] & (1 << (byte >> 4)) != 0
    }

    /// The lanes whose byte is not in the set.
    #[inline(always)]
    pub fn outside(&self, block: u8x16) -> u8x16 {
        const BITS: u8x16 = u8x16::from_array(padded(&[1, 2, 4, 8, 16, 32, 64, 128]));
        let nibble = u8x16::splat(15);
        let high: u8x16 = wide::bytemuck::cast(wide::bytemuck::cast::<_, u16x8>(block) >> 4);
        is(u8x16::from_array(self.0).shuffle(block & nibble) & BITS.shuffle(high & nibble), 0)
    }
}

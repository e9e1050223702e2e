//! Hashes that are short in code and quick on short text.

/// The `shift` with which [`spread`] addresses a table of `buckets`, a power of two.
pub fn shift_for(buckets: usize) -> u32 {
    32 - buckets.trailing_zeros()
}

/// Fibonacci hashing: the top bits of the product depend on every bit of `hash`.
#[inline(always)]
pub fn spread(hash: u32, shift: u32) -> usize {
    (hash.wrapping_mul(0x9E37_79B1) >> shift) as usize
}

/// FNV-1a, blind to case.
pub fn hash_ignore_case(text: &[u8]) -> u32 {
    text.iter().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte | 0x20)).wrapping_mul(0x0100_0193))
}

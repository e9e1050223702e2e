//! A flat multimap from hashes to small integers.

/// Marks the end of a list of indexes.
const NONE: u32 = u32::MAX;

/// Files the items `0..capacity`, and then further ones in order, under hashes. A lookup may also yield items filed under other hashes.
#[derive(Debug, Default)]
pub struct Chains {
    heads: Vec<u32>,
    next: Vec<u32>,
    shift: u32,
}

impl Chains {
    pub fn new(capacity: usize, buckets: usize) -> Self {
        let buckets = buckets.max(2).next_power_of_two();
        Self { heads: vec![NONE; buckets], next: vec![NONE; capacity], shift: shift_for(buckets) }
    }

    pub fn insert(&mut self, hash: u32, item: u32) {
        let head = &mut self.heads[spread(hash, self.shift)];
        if item as usize == self.next.len() {
            self.next.push(NONE);
        }
        self.next[item as usize] = std::mem::replace(head, item);
    }

    /// The newest item comes first.
    #[inline(always)]
    pub fn get(&self, hash: u32) -> impl Iterator<Item = u32> {
        let mut item = self.heads[spread(hash, self.shift)];
        std::iter::from_fn(move || {
            let following = *self.next.get(item as usize)?;
            Some(std::mem::replace(&mut item, following))
        })
    }
}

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
pub fn hash(text: &[u8]) -> u32 {
    text.iter().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte | 0x20)).wrapping_mul(0x0100_0193))
}

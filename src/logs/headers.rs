//! Remembers what each User-Agent header was found to be. Finding that out costs as much as a hundred lines.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// The cache starts afresh when it is full.
const MAX_BYTES: usize = 8 << 20;
const BYTES_PER_ENTRY: usize = 64;

#[derive(Debug)]
pub struct Headers<T> {
    table: HashTable<(Box<[u8]>, T)>,
    bytes: usize,
}

/// WebAssembly's `memcmp` goes a byte at a time.
#[inline(always)]
fn are_equal(a: &[u8], b: &[u8]) -> bool {
    let same = |a, b| u128::from_ne_bytes(a) == u128::from_ne_bytes(b);
    match (a.last_chunk(), b.last_chunk()) {
        (Some(&a_end), Some(&b_end)) => {
            a.len() == b.len()
                && same(a_end, b_end)
                && a.as_chunks().0.iter().zip(b.as_chunks().0).all(|(&a, &b)| same(a, b))
        }
        _ => a == b,
    }
}

impl<T: Copy> Headers<T> {
    pub fn new() -> Self {
        Self { table: HashTable::new(), bytes: 0 }
    }

    #[inline(always)]
    pub fn get(&self, header: &[u8]) -> Option<T> {
        let found = self.table.find(FxBuildHasher.hash_one(header), |(known, _)| are_equal(known, header));
        found.map(|&(_, value)| value)
    }

    pub fn insert(&mut self, header: &[u8], value: T) {
        self.bytes += header.len() + BYTES_PER_ENTRY;
        if self.bytes > MAX_BYTES {
            *self = Self::new();
        }
        let hash = |header: &[u8]| FxBuildHasher.hash_one(header);
        self.table.insert_unique(hash(header), (header.into(), value), |(known, _)| hash(known));
    }
}

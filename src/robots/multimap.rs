//! A flat multimap from hashes to small integers, which keeps `HashMap` out of the main entry.

use crate::bytes::hash::{shift_for, spread};

/// Marks the end of a list of indexes.
const NONE: u32 = u32::MAX;

/// Files the items `0..capacity` under hashes. A lookup may also yield items filed under other hashes.
#[derive(Debug)]
pub struct Multimap {
    heads: Vec<u32>,
    next: Vec<u32>,
    shift: u32,
}

impl Multimap {
    pub fn new(capacity: usize, buckets: usize) -> Self {
        let buckets = buckets.max(2).next_power_of_two();
        Self { heads: vec![NONE; buckets], next: vec![NONE; capacity], shift: shift_for(buckets) }
    }

    pub fn insert(&mut self, hash: u32, item: u32) {
        let head = &mut self.heads[spread(hash, self.shift)];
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

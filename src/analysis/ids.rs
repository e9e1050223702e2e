//! Numbers distinct byte strings in the order in which they are met.

use crate::chains::{Chains, hash};

pub struct Ids {
    chains: Chains,
    text: Vec<u8>,
    /// Where each string starts, and then where the last ends.
    starts: Vec<usize>,
}

impl Ids {
    /// Expects about `most` strings, and slows down if there are far more.
    pub fn new(most: usize) -> Self {
        Self { chains: Chains::new(most, most), text: Vec::new(), starts: vec![0] }
    }

    /// The number of the string that `parts` spell, and whether it is new.
    #[inline(never)]
    pub fn of(&mut self, parts: &[&[u8]]) -> (usize, bool) {
        let (start, next) = (self.text.len(), self.starts.len() - 1);
        parts.iter().for_each(|part| self.text.extend_from_slice(part));
        let (text, key) = self.text.split_at(start);
        let hash = hash(key);
        let known = self
            .chains
            .get(hash)
            .map(|id| id as usize)
            .find(|&id| text[self.starts[id]..self.starts[id + 1]] == *key);
        if let Some(id) = known {
            self.text.truncate(start);
            return (id, false);
        }
        self.chains.insert(hash, next as u32);
        self.starts.push(self.text.len());
        (next, true)
    }
}

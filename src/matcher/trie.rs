//! A forest of radix tries whose keys are ASCII parts of one shared text.

use std::ops::Range;

use super::Priority;
use crate::bytes::{Window, in_bounds};

/// A part of a rule's pattern.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// Moves towards `end` while the trie is built.
    pub start: u32,
    pub end: u32,
    pub rule: u32,
    /// Whether finding the key proves that the rule matches.
    pub settles: bool,
}

impl Key {
    #[inline(always)]
    fn rest(self, text: Window<'_>) -> Window<'_> {
        text.slice(self.start as usize..self.end as usize)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// A bit for the first byte of each child. The children stand together, in that order.
    initials: [u64; 2],
    children: u32,
    /// Where the text of the edge to here is.
    label: (u32, u32),
    /// The keys that end here: from `open` those that do not settle, then from `settled` to `end` the rest.
    pub open: u32,
    pub settled: u32,
    pub end: u32,
    /// Left to the trie's owner.
    pub strongest: Priority,
    pub tails: u32,
}

impl Node {
    /// The place among the children of the one that starts with `byte`, and whether there is one.
    #[inline(always)]
    fn child(&self, byte: u8) -> (u32, bool) {
        let [low, high] = self.initials;
        let (word, before) = if byte < 64 { (low, 0) } else { (high, low.count_ones()) };
        let bit = 1 << (byte % 64);
        (before + (word & (bit - 1)).count_ones(), word & bit != 0)
    }
}

#[derive(Debug, Default)]
pub struct Trie {
    pub nodes: Vec<Node>,
    pub keys: Vec<Key>,
}

impl Trie {
    /// Adds a trie of the keys from `first` on, by sorting them one byte at a time. Returns its root.
    #[inline(never)]
    pub fn grow(&mut self, text: Window, first: usize) -> u32 {
        let root = self.nodes.len();
        let (mut unsorted, mut places) = (Vec::new(), [0u32; 256]);
        self.add(first as u32..self.keys.len() as u32);
        for id in root.. {
            let Some(&(mut node)) = self.nodes.get(id) else { break };
            let keys = in_bounds(self.keys.get_mut(node.open as usize..node.end as usize));
            let mut shared = 0;
            if let Some(&sample) = keys.first().filter(|_| id != root) {
                shared = keys.iter().fold(sample.rest(text).len(), |shared, key| {
                    key.rest(text).shared(0, sample.rest(text).slice(0..shared))
                }) as u32;
                node.label = (sample.start, sample.start + shared);
            }
            unsorted.clear();
            for key in &mut *keys {
                key.start += shared;
                if let Some(byte) = key.rest(text).get(0) {
                    node.initials[usize::from(byte >= 64)] |= 1 << (byte % 64);
                }
                unsorted.push(*key);
            }
            // A counting sort into the open keys, the settled keys, and those of each child.
            let class = |key: &Key| {
                key.rest(text).get(0).map_or(key.settles.into(), |byte| 2 + node.child(byte).0) as u8
            };
            let classes = 2 + (node.initials[0].count_ones() + node.initials[1].count_ones()) as usize;
            unsorted.iter().for_each(|key| places[usize::from(class(key))] += 1);
            let mut start = 0;
            for place in places.iter_mut().take(classes) {
                start += std::mem::replace(place, start);
            }
            for key in &unsorted {
                let place = &mut places[usize::from(class(key))];
                *in_bounds(keys.get_mut(*place as usize)) = *key;
                *place += 1;
            }
            (node.settled, node.end) = (node.open + places[0], node.open + places[1]);
            node.children = self.nodes.len() as u32;
            let mut start = node.end;
            for (class, end) in places.iter_mut().take(classes).enumerate() {
                let end = node.open + std::mem::take(end);
                if class >= 2 {
                    self.add(std::mem::replace(&mut start, end)..end);
                }
            }
            self.nodes[id] = node;
        }
        root as u32
    }

    /// Queues a node, with every key at or below it.
    fn add(&mut self, keys: Range<u32>) {
        self.nodes.push(Node { open: keys.start, end: keys.end, tails: u32::MAX, ..Node::default() });
    }

    #[inline(always)]
    pub fn keys(&self, range: Range<u32>) -> &[Key] {
        in_bounds(self.keys.get(range.start as usize..range.end as usize))
    }

    /// Visits `root`, and each node below it whose key stands at `at` in `path`, with the key's end.
    #[inline(always)]
    pub fn walk(
        &self,
        root: u32,
        text: Window,
        path: Window,
        mut at: usize,
        mut visit: impl FnMut(&Node, usize),
    ) {
        let mut node = in_bounds(self.nodes.get(root as usize));
        loop {
            visit(node, at);
            let Some((place, true)) = path.get(at).map(|byte| node.child(byte)) else { return };
            node = in_bounds(self.nodes.get((node.children + place) as usize));
            let label = text.slice(node.label.0 as usize..node.label.1 as usize);
            if !path.has_at(at, label) {
                return;
            }
            at += label.len();
        }
    }
}

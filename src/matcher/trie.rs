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
        let mut sorter = Sorter { unsorted: Vec::new(), ends: [0; 256] };
        self.add(first as u32..self.keys.len() as u32);
        // Breadth first, so that the children of a node stand together.
        let mut id = root;
        while let Some(&(mut node)) = self.nodes.get(id) {
            let keys = in_bounds(self.keys.get_mut(node.open as usize..node.end as usize));
            // No edge leads to a root.
            if id != root {
                node.label = take_shared_prefix(keys, text);
            }
            node.initials = initials_of(keys, text);
            let ends = sorter.sort(keys, &node, text);
            self.branch(&mut node, ends);
            self.nodes[id] = node;
            id += 1;
        }
        root as u32
    }

    /// Leaves `node` with the keys that end at it, and queues a child for each other class of its keys.
    fn branch(&mut self, node: &mut Node, class_ends: &[u32]) {
        let ([open_end, settled_end], child_ends) = in_bounds(class_ends.split_first_chunk());
        (node.settled, node.end) = (node.open + open_end, node.open + settled_end);
        node.children = self.nodes.len() as u32;
        let mut start = node.end;
        for end in child_ends {
            self.add(start..node.open + end);
            start = node.open + end;
        }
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

/// Moves each key past the text that all of them start with, and returns where that text is.
fn take_shared_prefix(keys: &mut [Key], text: Window) -> (u32, u32) {
    let sample = *in_bounds(keys.first());
    let mut shared = sample.rest(text).len();
    for key in &*keys {
        shared = key.rest(text).shared(0, sample.rest(text).slice(0..shared));
    }
    for key in keys {
        key.start += shared as u32;
    }
    (sample.start, sample.start + shared as u32)
}

/// A bit for each byte that a key goes on with.
fn initials_of(keys: &[Key], text: Window) -> [u64; 2] {
    let mut initials = [0; 2];
    for byte in keys.iter().filter_map(|key| key.rest(text).get(0)) {
        initials[usize::from(byte >= 64)] |= 1 << (byte % 64);
    }
    initials
}

/// A counting sort, with buffers that serve every node.
struct Sorter {
    unsorted: Vec<Key>,
    ends: [u32; 256],
}

impl Sorter {
    /// Sorts a node's keys into classes: the open keys, the settled keys, and those of each child. Returns
    /// where each class ends.
    fn sort(&mut self, keys: &mut [Key], node: &Node, text: Window) -> &[u32] {
        let class = |key: &Key| {
            key.rest(text).get(0).map_or(key.settles.into(), |byte| 2 + node.child(byte).0) as usize
        };
        let children = node.initials[0].count_ones() + node.initials[1].count_ones();
        let places = in_bounds(self.ends.get_mut(..2 + children as usize));
        places.fill(0);
        self.unsorted.clear();
        for key in &*keys {
            *in_bounds(places.get_mut(class(key))) += 1;
            self.unsorted.push(*key);
        }
        // Each count becomes the start of its class, and then moves to the end as the class fills.
        let mut start = 0;
        for place in &mut *places {
            start += std::mem::replace(place, start);
        }
        for key in &self.unsorted {
            let place = in_bounds(places.get_mut(class(key)));
            *in_bounds(keys.get_mut(*place as usize)) = *key;
            *place += 1;
        }
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a key, whose rule is its number. Those with even numbers settle.
    #[derive(Default)]
    struct Forest {
        trie: Trie,
        text: Vec<u8>,
    }

    impl Forest {
        fn grow(&mut self, words: &[impl AsRef<[u8]>]) -> u32 {
            let first = self.trie.keys.len();
            for (rule, word) in (first as u32..).zip(words) {
                let start = self.text.len() as u32;
                self.text.extend(word.as_ref());
                self.trie.keys.push(Key { start, end: self.text.len() as u32, rule, settles: rule % 2 == 0 });
            }
            self.trie.grow(Window::copy(&self.text, &mut Vec::new()), first)
        }

        /// Where each key that stands at `at` ends, and its rule.
        fn find(&self, root: u32, path: &str, at: usize) -> Vec<(usize, u32)> {
            let (mut found, mut text, mut copy) = (Vec::new(), Vec::new(), Vec::new());
            let (text, path) =
                (Window::copy(&self.text, &mut text), Window::copy(path.as_bytes(), &mut copy));
            self.trie.walk(root, text, path, at, |node, end| {
                assert!(self.trie.keys(node.open..node.settled).iter().all(|key| !key.settles));
                assert!(self.trie.keys(node.settled..node.end).iter().all(|key| key.settles));
                found.extend(self.trie.keys(node.open..node.end).iter().map(|key| (end, key.rule)));
            });
            found.sort();
            found
        }
    }

    #[test]
    fn a_walk_finds_each_key_that_the_path_goes_on_with() {
        let mut forest = Forest::default();
        let root = forest.grow(&["admin", "ad", "", "admin", "adult", "0"]);
        assert_eq!(forest.find(root, "/admin/x", 1), [(1, 2), (3, 1), (6, 0), (6, 3)]);
        assert_eq!(forest.find(root, "/admi", 1), [(1, 2), (3, 1)]);
        assert_eq!(forest.find(root, "/admin", 0), [(0, 2)]);
    }

    #[test]
    fn shared_text_is_one_edge() {
        let mut forest = Forest::default();
        forest.grow(&["a-folder-longer-than-a-block/x", "a-folder-longer-than-a-block/y"]);
        // The root, the folder, and a leaf for each key.
        assert_eq!(forest.trie.nodes.len(), 4);
    }

    #[test]
    fn the_tries_of_a_forest_stay_apart() {
        let mut forest = Forest::default();
        let roots = [forest.grow(&["a"]), forest.grow(&[""; 0]), forest.grow(&["ab"])];
        assert_eq!(roots.map(|root| forest.find(root, "ab", 0)), [vec![(1, 0)], vec![], vec![(2, 1)]]);
    }

    #[test]
    fn a_node_can_have_a_child_for_every_ascii_byte() {
        let mut forest = Forest::default();
        let words: Vec<_> = (0..128).map(|byte| char::from(byte).to_string()).collect();
        let root = forest.grow(&words);
        for (rule, word) in (0..).zip(&words) {
            assert_eq!(forest.find(root, word, 0), [(1, rule)]);
        }
    }

    #[test]
    fn random_keys_agree_with_a_plain_search() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut word =
            |most| (0..rng.usize(..most)).map(|_| ['/', '?', 'a'][rng.usize(..3)]).collect::<String>();
        for _ in 0..if cfg!(miri) { 3 } else { 300 } {
            let (words, path): (Vec<_>, _) = ((0..40).map(|_| word(6)).collect(), word(9));
            let mut forest = Forest::default();
            let root = forest.grow(&words);
            let fitting = words.iter().zip(0..).filter(|(word, _)| path.starts_with(*word));
            let mut expected: Vec<_> = fitting.map(|(word, rule)| (word.len(), rule)).collect();
            expected.sort();
            assert_eq!(forest.find(root, &path, 0), expected, "{words:?} {path}");
        }
    }
}

//! A forest of radix tries whose keys lie in one shared text.

use std::ops::Range;

use crate::bytes::{Window, in_bounds};
use crate::chains::{NONE, shift_for, spread};

#[derive(Clone, Copy, Debug)]
struct Node<T> {
    /// A bit for the first byte of each edge from here, modulo 64. Most walks end on it.
    initials: u64,
    /// Where the text of the edge to here is, after its first byte.
    label: (u32, u32),
    value: T,
}

#[derive(Debug)]
pub struct Trie<T> {
    nodes: Vec<Node<T>>,
    /// Pairs of an [`edge_key`] and a node, with linear probing. At most half full.
    edges: Vec<(u32, u32)>,
    shift: u32,
}

impl<T: Copy + Default> Trie<T> {
    /// Has room for `keys` insertions.
    pub fn new(keys: usize) -> Self {
        let slots = (keys * 4).max(2).next_power_of_two();
        Self { nodes: Vec::with_capacity(keys * 3 / 2 + 1), edges: vec![(NONE, NONE); slots], shift: shift_for(slots) }
    }

    pub fn len(&self) -> u32 {
        self.nodes.len() as u32
    }

    pub fn add_root(&mut self) -> u32 {
        self.nodes.push(Node { initials: 0, label: (0, 0), value: T::default() });
        self.len() - 1
    }

    #[inline(always)]
    fn node(&self, id: u32) -> &Node<T> {
        in_bounds(self.nodes.get(id as usize))
    }

    fn node_mut(&mut self, id: u32) -> &mut Node<T> {
        in_bounds(self.nodes.get_mut(id as usize))
    }

    pub fn value(&mut self, id: u32) -> &mut T {
        &mut self.node_mut(id).value
    }

    /// The slot for the edge with this key, and the node that it leads to, or [`NONE`].
    #[inline(always)]
    fn edge(&self, key: u32) -> (usize, u32) {
        let mut slot = spread(key, self.shift);
        loop {
            let &(found, id) = in_bounds(self.edges.get(slot));
            if found == key || found == NONE {
                return (slot, id);
            }
            slot = (slot + 1) & (self.edges.len() - 1);
        }
    }

    /// Hangs the node `id` below `parent`, in place of any whose label starts alike.
    #[inline(never)]
    fn link(&mut self, parent: u32, text: Window, label: Range<usize>, id: u32) {
        let key = edge_key(parent, text.peek(label.start));
        let slot = self.edge(key).0;
        *in_bounds(self.edges.get_mut(slot)) = (key, id);
        self.node_mut(parent).initials |= 1 << (key & 63);
        self.node_mut(id).label = (label.start as u32 + 1, label.end as u32);
    }

    /// The node below `root` for the part `key` of `text`.
    #[inline(never)]
    pub fn insert(&mut self, root: u32, text: Window, mut key: Range<usize>) -> u32 {
        let mut node = root;
        while !key.is_empty() {
            let child = self.edge(edge_key(node, text.peek(key.start))).1;
            let Some(&Node { label: (start, end), .. }) = self.nodes.get(child as usize) else {
                let leaf = self.add_root();
                self.link(node, text, key, leaf);
                return leaf;
            };
            let label = start as usize - 1..end as usize;
            let shared = text.slice(key.clone()).shared(0, text.slice(label.clone()));
            key.start += shared;
            if shared == label.len() {
                node = child;
            } else {
                let (fork, parting) = (self.add_root(), label.start + shared);
                self.link(node, text, label.start..parting, fork);
                self.link(fork, text, parting..label.end, child);
                node = fork;
            }
        }
        node
    }

    /// Visits `root`, and each node below it whose key stands at `at` in `path`, with the key's end.
    #[inline(always)]
    pub fn walk(&self, root: u32, text: Window, path: Window, mut at: usize, mut visit: impl FnMut(&T, usize)) {
        let (mut id, mut node) = (root, self.node(root));
        loop {
            visit(&node.value, at);
            let Some(byte) = path.get(at).filter(|byte| node.initials >> (byte & 63) & 1 == 1) else { return };
            id = self.edge(edge_key(id, byte)).1;
            let Some(child) = self.nodes.get(id as usize) else { return };
            let label = text.slice(child.label.0 as usize..child.label.1 as usize);
            if !path.has_at(at + 1, label) {
                return;
            }
            (node, at) = (child, at + 1 + label.len());
        }
    }
}

#[inline(always)]
fn edge_key(parent: u32, byte: u8) -> u32 {
parent << 8 | u32::from(byte)
}

//! Finds the few rules that can match a path.
//!
//! A radix trie holds each pattern's head, the text before its first `*`. Walking it settles the plain
//! prefixes and yields the other rules whose head fits. Where many of those share a head, as `/*…` rules
//! do, each is filed under four bytes of its tail instead, and tried only if the path has those bytes.

use super::{Priority, RuleSet};
use crate::bytes::Window;
use crate::chains::{Chains, NONE, follow, shift_for, spread};

/// With up to this many wildcard rules at a node, trying each beats sliding over the path.
const MAX_LISTED: u32 = 4;
const GRAM: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Node {
    /// The strongest plain prefix that ends here.
    strongest: Priority,
    /// The parent, and the first byte of the edge from it.
    key: u32,
    /// A rule whose head starts with the text that leads here.
    spelled_by: u32,
    depth: u32,
    /// The list of plain prefixes that end here.
    prefixes: u32,
    /// The list of other rules whose head ends here.
    others: u32,
    /// Whether more of those are filed by gram.
    filed: bool,
}

#[derive(Debug)]
pub struct Index {
    /// The root is the `/` that starts every path.
    nodes: Vec<Node>,
    /// Nodes by key, with linear probing.
    edges: Vec<u32>,
    shift: u32,
    /// The links of each node's lists.
    next: Vec<u32>,
    by_gram: Chains,
    filed: Vec<Filed>,
}

#[derive(Clone, Copy, Debug)]
struct Filed {
    gram: u32,
    rule: u32,
}

impl Index {
    pub fn new(set: &RuleSet) -> Self {
        let count = set.rules.len();
        let slots = (count * 4).max(2).next_power_of_two();
        let mut index = Self {
            nodes: Vec::with_capacity(count * 2 + 1),
            edges: vec![NONE; slots],
            shift: shift_for(slots),
            next: vec![NONE; count],
            by_gram: Chains::default(),
            filed: Vec::new(),
        };
        index.add_node(NONE, 0, 1);
        for (id, rule) in (0..).zip(&set.rules) {
            let pattern = set.pattern(rule);
            if pattern.head().get(0).is_some_and(|first| first != b'/') {
                continue;
            }
            let node = index.node_for(set, pattern.head(), id);
            let node = &mut index.nodes[node];
            let list = if pattern.is_prefix() {
                node.strongest = node.strongest.max(rule.priority);
                &mut node.prefixes
            } else {
                &mut node.others
            };
            index.next[id as usize] = std::mem::replace(list, id);
        }
        index.file_crowded_nodes(set);
        index
    }

    fn add_node(&mut self, key: u32, spelled_by: u32, depth: usize) -> usize {
        let (strongest, depth) = (Priority::NONE, depth as u32);
        self.nodes.push(Node {
            strongest,
            key,
            spelled_by,
            depth,
            prefixes: NONE,
            others: NONE,
            filed: false,
        });
        self.nodes.len() - 1
    }

    /// The slot of the edge with this key, and its node if there is one.
    #[inline(always)]
    fn edge(&self, key: u32) -> (usize, Option<&Node>) {
        let mut slot = spread(key, self.shift);
        loop {
            match self.nodes.get(self.edges[slot] as usize) {
                Some(node) if node.key != key => slot = (slot + 1) & (self.edges.len() - 1),
                found => return (slot, found),
            }
        }
    }

    fn node_for(&mut self, set: &RuleSet, head: Window, rule: u32) -> usize {
        let (mut node, mut depth) = (0, 1);
        while let Some(byte) = head.get(depth) {
            let key = edge_key(node, byte);
            let (slot, Some(&child)) = self.edge(key) else {
                let (slot, leaf) = (self.edge(key).0, self.add_node(key, rule, head.len()));
                self.edges[slot] = leaf as u32;
                return leaf;
            };
            let label = label(set, &child, depth);
            let shared = head.shared(depth, label);
            node = self.edges[slot] as usize;
            depth += shared;
            if let Some(parting) = label.get(shared) {
                let lower = node;
                node = self.add_node(key, child.spelled_by, depth);
                self.edges[slot] = node as u32;
                let key = edge_key(node, parting);
                let slot = self.edge(key).0;
                self.edges[slot] = lower as u32;
                self.nodes[lower].key = key;
            }
        }
        node
    }

    fn file_crowded_nodes(&mut self, set: &RuleSet) {
        let is_crowded =
            |node: &Node, next: &[u32]| follow(node.others, next).nth(MAX_LISTED as usize).is_some();
        let crowded = self.nodes.iter().filter(|node| is_crowded(node, &self.next));
        let count = crowded.map(|node| follow(node.others, &self.next).count()).sum::<usize>();
        if count == 0 {
            return;
        }
        // A sparse table makes most steps of the slide a predictable miss.
        self.by_gram = Chains::new(count, (count * 4).max(512));
        for at in 0..self.nodes.len() {
            if !is_crowded(&self.nodes[at], &self.next) {
                continue;
            }
            let mut rule = std::mem::replace(&mut self.nodes[at].others, NONE);
            while let Some(&following) = self.next.get(rule as usize) {
                if let Some(gram) = self.rarest_gram(set, rule) {
                    self.by_gram.insert(gram, self.filed.len() as u32);
                    self.filed.push(Filed { gram, rule });
                    self.nodes[at].filed = true;
                } else {
                    self.next[rule as usize] = std::mem::replace(&mut self.nodes[at].others, rule);
                }
                rule = following;
            }
        }
    }

    /// The gram of a rule's tail that the fewest rules use so far. Punctuation is rarer in paths than
    /// letters are, so it breaks ties.
    fn rarest_gram(&self, set: &RuleSet, rule: u32) -> Option<u32> {
        let pattern = set.pattern(&set.rules[rule as usize]);
        let tail = &pattern.text.bytes()[pattern.head..];
        let mut rarest = (usize::MAX, None);
        for bytes in tail.array_windows::<GRAM>().filter(|bytes| !bytes.contains(&b'*')) {
            let gram = u32::from_le_bytes(*bytes);
            let common = !bytes.iter().any(|byte| b"?=&_".contains(byte));
            let cost = self.by_gram.get(gram).take(64).count() * 2 + usize::from(common);
            if cost < rarest.0 {
                rarest = (cost, Some(gram));
            }
        }
        rarest.1
    }

    #[inline(always)]
    pub fn strongest(&self, set: &RuleSet, path: Window) -> Priority {
        let mut best = Priority::NONE;
        let mut filed = false;
        self.walk(set, path, |node| {
            best = best.max(node.strongest);
            filed |= node.filed;
            for rule in follow(node.others, &self.next) {
                let rule = &set.rules[rule as usize];
                if rule.priority > best && set.pattern(rule).tail_matches(path) {
                    best = rule.priority;
                }
            }
        });
        if filed {
            self.each_filed_match(set, path, &mut |priority| best = best.max(priority));
        }
        best
    }

    pub fn each_match(&self, set: &RuleSet, path: Window, found: &mut dyn FnMut(Priority)) {
        let mut filed = false;
        self.walk(set, path, |node| {
            filed |= node.filed;
            for rule in follow(node.prefixes, &self.next).chain(follow(node.others, &self.next)) {
                let rule = &set.rules[rule as usize];
                if set.pattern(rule).tail_matches(path) {
                    found(rule.priority);
                }
            }
        });
        if filed {
            self.each_filed_match(set, path, found);
        }
    }

    /// Visits each node whose text starts the path.
    #[inline(always)]
    fn walk(&self, set: &RuleSet, path: Window, mut visit: impl FnMut(&Node)) {
        let (mut id, mut node) = (0, &self.nodes[0]);
        loop {
            visit(node);
            let depth = node.depth as usize;
            let Some(byte) = path.get(depth) else { return };
            let (slot, Some(child)) = self.edge(edge_key(id, byte)) else { return };
            if child.depth > node.depth + 1 && !path.has_at(depth, label(set, child, depth)) {
                return;
            }
            (id, node) = (self.edges[slot] as usize, child);
        }
    }

    #[inline(never)]
    fn each_filed_match(&self, set: &RuleSet, path: Window, found: &mut dyn FnMut(Priority)) {
        let mut attempt = |filed: &Filed| {
            let rule = &set.rules[filed.rule as usize];
            if set.pattern(rule).matches(path) {
                found(rule.priority);
            }
        };
        let mut attempts = 0;
        for bytes in path.bytes().array_windows() {
            let gram = u32::from_le_bytes(*bytes);
            for filed in self.by_gram.get(gram).map(|at| &self.filed[at as usize]) {
                if filed.gram == gram {
                    attempt(filed);
                    attempts += 1;
                    // A path that repeats itself would have the same rules tried over and over.
                    if attempts > self.filed.len() {
                        return self.filed.iter().for_each(attempt);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn edge_key(parent: usize, byte: u8) -> u32 {
    (parent as u32) << 8 | u32::from(byte)
}

/// The text of the edge into `node`, whose parent is at `depth`.
#[inline(always)]
fn label<'a>(set: &'a RuleSet, node: &Node, depth: usize) -> Window<'a> {
    set.pattern(&set.rules[node.spelled_by as usize]).text.slice(depth..node.depth as usize)
}

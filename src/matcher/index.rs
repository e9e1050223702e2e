//! Finds the few rules that can match a path.
//!
//! A trie holds each pattern's head, the text before its first `*`. Walking it settles the plain prefixes
//! and yields the other rules whose head fits. Where several of those share a head, as `/*…` rules do,
//! each is filed in a second trie under its rarest literal, and a sieve says where in the path to walk it.

use std::ops::Range;

use super::sieve::{Sieve, Starts};
use super::trie::Trie;
use super::{Pattern, Priority, RuleSet};
use crate::bytes::{BLOCK, Window, in_bounds, lanes};
use crate::chains::{NONE, follow, hash, shift_for, spread};

/// With up to this many wildcard rules under one head, trying each beats the sieve.
const MAX_LISTED: usize = 1;
/// Bounds the work at each place in a path that repeats itself.
const MAX_FILED_LENGTH: usize = 1024;

/// The rules whose key ends at a node.
#[derive(Clone, Copy, Debug)]
struct Rules {
    /// The strongest of `settled`.
    strongest: Priority,
    /// A list of the rules that match whenever the node is reached.
    settled: u32,
    /// A list of the rules that still have to be tried.
    open: u32,
    /// Where the other rules with this head are filed.
    tails: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { strongest: Priority::NONE, settled: NONE, open: NONE, tails: NONE }
    }
}

#[derive(Debug)]
struct Tails {
    root: u32,
    sieve: Sieve,
}

#[derive(Debug)]
pub struct Index {
    /// Its first root is the `/` that starts every path.
    trie: Trie<Rules>,
    /// The links of every list.
    next: Vec<u32>,
    tails: Vec<Tails>,
    starts: Starts,
}

impl Index {
    pub fn new(set: &RuleSet) -> Self {
        let count = set.rules.len();
        let wild = set.rules.iter().fold(0, |wild, rule| wild + usize::from(!set.pattern(rule).is_prefix()));
        let mut index = Self { trie: Trie::new(count + wild), next: vec![NONE; count], tails: Vec::new(), starts: Starts::default() };
        let root = index.trie.add_root();
        for (id, rule) in (0..).zip(&set.rules) {
            let pattern = set.pattern(rule);
            if pattern.head().get(0).is_none_or(|first| first == b'/') {
                index.file(set, id, root, 1..pattern.head, pattern.is_prefix());
index.starts.add(pattern.head());
            }
        }
        for node in 0..index.trie.len() {
            let open = index.trie.value(node).open;
            if follow(open, &index.next).nth(MAX_LISTED).is_some() {
                index.file_tails(set, node);
            }
        }
        index
    }

    /// Files a rule below `root`, under a part of its pattern.
    #[inline(never)]
    fn file(&mut self, set: &RuleSet, id: u32, root: u32, key: Range<usize>, settled: bool) {
        let rule = set.rule(id);
        let start = rule.start as usize;
        let node = self.trie.insert(root, set.text(), start + key.start..start + key.end);
        let node = self.trie.value(node);
        if settled {
            node.strongest = node.strongest.max(rule.priority);
        }
        let list = if settled { &mut node.settled } else { &mut node.open };
        *in_bounds(self.next.get_mut(id as usize)) = std::mem::replace(list, id);
    }

    fn file_tails(&mut self, set: &RuleSet, node: u32) {
        let mut ids = Vec::new();
        follow(std::mem::replace(&mut self.trie.value(node).open, NONE), &self.next).for_each(|id| ids.push(id));
        let mut uses = vec![0u32; (ids.len() * 4).next_power_of_two()];
        let shift = shift_for(uses.len());
        let slot = |pattern: Pattern, literal: &Range<usize>| spread(hash(pattern.text.slice(literal.clone()).bytes()), shift);
        for &id in &ids {
            let pattern = set.pattern(set.rule(id));
            pattern.literals().for_each(|literal| uses[slot(pattern, &literal)] += 1);
        }
        let mut tails = Tails { root: self.trie.add_root(), sieve: Sieve::default() };
        for id in ids {
            let pattern = set.pattern(set.rule(id));
            // Rarest among the rules, then longest. A byte or two are in most paths, however rare they are here.
            let cost = |literal: &Range<usize>| (literal.len() < 3, uses[slot(pattern, literal)], !literal.len());
            let Some(mut key) = pattern.literals().min_by_key(cost) else {
                self.file(set, id, node, 0..0, false);
                continue;
            };
            key.end = key.end.min(key.start + MAX_FILED_LENGTH);
            let settled = key == (pattern.head + 1..pattern.text.len()) && !pattern.anchored;
            tails.sieve.add(pattern.text.slice(key.clone()));
            self.file(set, id, tails.root, key, settled);
        }
        self.trie.value(node).tails = self.tails.len() as u32;
        self.tails.push(tails);
    }

    /// The strongest rule that matches. `all` hears of every one, in any order and perhaps twice.
    ///
    /// `None` for a path that repeats itself so much that a scan would be faster.
    #[inline(always)]
    pub fn search(&self, set: &RuleSet, path: Window, all: Option<&mut dyn FnMut(Priority)>) -> Option<Priority> {
        let tries = 2 * set.rules.len() as isize + 16;
        let mut search = Search { index: self, set, path, best: Priority::NONE, all, tries };
        if search.all.is_some() {
            search.walk(0, 1);
        } else {
            let walked = if self.starts.may_fit(path) { path } else { path.slice(0..1) };
            self.trie.walk(0, set.text(), walked, 1, |rules, at| search.visit(rules, at, true));
        }
        (search.tries >= 0).then_some(search.best)
    }
}

struct Search<'a, 'f> {
    index: &'a Index,
    set: &'a RuleSet,
    path: Window<'a>,
    best: Priority,
    /// Set if every match is wanted, and not only the best.
    all: Option<&'f mut dyn FnMut(Priority)>,
    /// How many more rules may be tried.
    tries: isize,
}

impl Search<'_, '_> {
    #[inline(never)]
    fn walk(&mut self, root: u32, at: usize) {
        // Only a pattern without a head can match from the first slash, so that settles nothing.
        let trusted = at > 0 && self.all.is_none();
        self.index.trie.walk(root, self.set.text(), self.path, at, |rules, at| self.visit(rules, at, trusted));
    }

    #[inline(always)]
    fn visit(&mut self, rules: &Rules, at: usize, trusted: bool) {
        if trusted {
            self.best = self.best.max(rules.strongest);
        } else if rules.settled != NONE {
            self.try_list(rules.settled);
        }
        if rules.open != NONE {
            self.try_list(rules.open);
        }
        if let Some(tails) = self.index.tails.get(rules.tails as usize) {
            self.search_tails(tails, at);
        }
    }

    #[inline(never)]
    fn try_list(&mut self, list: u32) {
        follow(list, &self.index.next).for_each(|id| self.try_rule(id));
    }

    #[inline(always)]
    fn try_rule(&mut self, id: u32) {
        let rule = self.set.rule(id);
        self.tries -= 1;
        if (rule.priority > self.best || self.all.is_some()) && self.set.pattern(rule).tail_matches(self.path) {
            self.best = self.best.max(rule.priority);
            if let Some(found) = &mut self.all {
                found(rule.priority);
            }
        }
    }

    #[inline(never)]
    fn search_tails(&mut self, tails: &Tails, head: usize) {
        let mut at = if head == 1 { 0 } else { head };
        while at < self.path.len() && self.tries >= 0 {
            for lane in lanes(tails.sieve.candidates(self.path, at)) {
                self.walk(tails.root, at + lane);
            }
            at += BLOCK;
        }
    }
}

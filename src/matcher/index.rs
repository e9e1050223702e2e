//! Finds the few rules that can match a path.
//!
//! A trie holds each pattern's head, the text before its first `*`. Walking it settles the plain prefixes
//! and yields the other rules whose head fits. Where several of those share a head, as `/*…` rules do,
//! each is filed in a second trie under its rarest literal, and a sieve says where in the path to walk it.

use std::ops::Range;

use super::sieve::{Sieve, Starts};
use super::trie::{Key, Node, Trie};
use super::{Listener, Pattern, Priority, RuleSet};
use crate::bytes::hash::{hash_ignore_case, shift_for, spread};
use crate::bytes::{BLOCK, Finder, Window, in_bounds};

/// Bounds the work at each place in a path that repeats itself.
const MAX_FILED_LENGTH: usize = 1024;
/// Noting which rules have been tried pays once they have searched this many bytes of a path.
const FORGETFUL_BYTES: usize = 2048;
/// What a search may take beyond a step for each rule.
const SPARE_STEPS: isize = 64;

#[derive(Debug)]
struct Tails {
    root: u32,
    sieve: Sieve,
    keys: Range<u32>,
}

#[derive(Debug)]
pub struct Index {
    /// Its first root is the `/` that starts every path.
    trie: Trie,
    tails: Vec<Tails>,
    starts: Starts,
}

impl Index {
    pub fn new(set: &RuleSet) -> Self {
        let mut index = Self { trie: Trie::default(), tails: Vec::new(), starts: Starts::default() };
        for (id, rule) in (0..).zip(&set.rules) {
            let pattern = set.pattern(rule);
            if pattern.head().get(0).is_none_or(|first| first == b'/') {
                index.add_key(set, id, pattern.head.min(1)..pattern.head, pattern.is_prefix());
                index.starts.add(pattern.head());
            }
        }
        index.trie.grow(set.text(), 0);
        for id in 0..index.trie.nodes.len() {
            // Few paths reach a node below the root, so a lone rule there is not worth a sieve.
            if index.trie.nodes[id].settled - index.trie.nodes[id].open > u32::from(id > 0) {
                index.file_tails(set, id);
            }
        }
        for node in &mut index.trie.nodes {
            let settled = index.trie.keys.iter().take(node.end as usize).skip(node.settled as usize);
            node.strongest = settled.fold(Priority::NONE, |best, key| best.max(set.rule(key.rule).priority));
        }
        index
    }

    #[inline(never)]
    fn add_key(&mut self, set: &RuleSet, rule: u32, part: Range<usize>, settles: bool) {
        let start = set.rule(rule).start;
        self.trie.keys.push(Key {
            start: start + part.start as u32,
            end: start + part.end as u32,
            rule,
            settles,
        });
    }

    fn file_tails(&mut self, set: &RuleSet, node: usize) {
        let Node { open, settled, .. } = self.trie.nodes[node];
        let ids: Vec<u32> = self.trie.keys(open..settled).iter().map(|key| key.rule).collect();
        let mut uses = vec![0u32; (ids.len() * 4).next_power_of_two()];
        let shift = shift_for(uses.len());
        let slot = |pattern: Pattern, literal: &Range<usize>| {
            spread(hash_ignore_case(pattern.text.slice(literal.clone()).bytes()), shift)
        };
        for &id in &ids {
            let pattern = set.pattern(set.rule(id));
            pattern.literals().for_each(|literal| uses[slot(pattern, &literal)] += 1);
        }
        let (first, mut sieve) = (self.trie.keys.len(), Sieve::default());
        let mut still_open = settled;
        for id in ids {
            let pattern = set.pattern(set.rule(id));
            // Rarest among the rules, then longest. A byte or two are in most paths, however rare they are here.
            let cost =
                |literal: &Range<usize>| (literal.len() < 3, uses[slot(pattern, literal)], !literal.len());
            let Some(mut key) = pattern.literals().min_by_key(cost) else {
                still_open -= 1;
                self.trie.keys[still_open as usize].rule = id;
                continue;
            };
            key.end = key.end.min(key.start + MAX_FILED_LENGTH);
            let settles = key == (pattern.head + 1..pattern.text.len()) && !pattern.anchored;
            sieve.add(pattern.text.slice(key.clone()));
            self.add_key(set, id, key, settles);
        }
        let root = self.trie.grow(set.text(), first);
        let node = &mut self.trie.nodes[node];
        (node.open, node.tails) = (still_open, self.tails.len() as u32);
        self.tails.push(Tails { root, sieve, keys: first as u32..self.trie.keys.len() as u32 });
    }

    /// The strongest rule that matches. `all` hears of every one, in any order and perhaps twice.
    #[inline(always)]
    pub fn search(&self, set: &RuleSet, path: Window, all: Option<&mut dyn Listener>) -> Priority {
        let root = in_bounds(self.trie.nodes.first());
        let fits = self.starts.may_fit(path);
        if !fits && root.tails == u32::MAX && all.is_none() {
            return root.strongest;
        }
        let mut search = Search {
            index: self,
            set,
            path: Finder::new(path),
            best: Priority::NONE,
            all,
            steps: set.rules.len() as isize + SPARE_STEPS,
            searched: 0,
            tried: Vec::new(),
            #[cfg(feature = "tools")]
            stopped: false,
        };
        if fits || search.all.is_some() {
            search.walk(0, 1);
        } else {
            search.visit(root, 1, true);
        }
        if search.steps < 0 {
            search.try_the_rest();
        }
        search.best
    }
}

struct Search<'a, 'f> {
    index: &'a Index,
    set: &'a RuleSet,
    path: Finder<'a>,
    best: Priority,
    /// Set if every match is wanted, and not only the best.
    all: Option<&'f mut dyn Listener>,
    /// What is left before a scan would have been faster, as it is on a path that repeats itself.
    steps: isize,
    /// The path's length, times the rules tried.
    searched: usize,
    /// A bit for each rule.
    tried: Vec<u8>,
    #[cfg(feature = "tools")]
    stopped: bool,
}

impl Search<'_, '_> {
    #[inline(never)]
    fn walk(&mut self, root: u32, at: usize) {
        // Only a pattern without a head can match from the first slash, so that settles nothing.
        let trusted = at > 0 && self.all.is_none();
        self.index
            .trie
            .walk(root, self.set.text(), self.path.text, at, |node, at| self.visit(node, at, trusted));
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, at: usize, trusted: bool) {
        self.steps -= 1;
        let untried = node.open..if trusted { node.settled } else { node.end };
        self.best = self.best.max(if trusted { node.strongest } else { Priority::NONE });
        if !untried.is_empty() {
            self.try_keys(untried);
        }
        if let Some(tails) = self.index.tails.get(node.tails as usize) {
            self.search_tails(tails, at);
        }
    }

    #[inline(always)]
    fn try_keys(&mut self, keys: Range<u32>) {
        self.steps -= keys.len() as isize / 2;
        self.try_each(self.index.trie.keys(keys));
    }

    #[inline(never)]
    fn try_each(&mut self, keys: &[Key]) {
        for key in keys {
            if self.is_stopped() {
                return;
            }
            self.try_rule(key.rule);
        }
    }

    #[inline(always)]
    fn is_stopped(&self) -> bool {
        cfg_select! { feature = "tools" => self.stopped, _ => false }
    }

    #[cold]
    #[inline(never)]
    fn try_the_rest(&mut self) {
        for (id, rule) in (0..).zip(&self.set.rules) {
            if self.is_stopped() {
                return;
            }
            if self.path.text.has_at(0, self.set.pattern(rule).head()) {
                self.try_each(&[Key { start: 0, end: 0, rule: id, settles: false }]);
            }
        }
    }

    /// Notes that a rule is being tried, and says whether that was noted before.
    #[cold]
    #[inline(never)]
    fn was_tried(&mut self, id: u32) -> bool {
        self.searched = FORGETFUL_BYTES;
        self.tried.resize(self.set.rules.len() / 8 + 1, 0);
        let (bits, bit) = (in_bounds(self.tried.get_mut(id as usize / 8)), 1 << (id % 8));
        std::mem::replace(bits, *bits | bit) & bit != 0
    }

    #[inline(always)]
    fn try_rule(&mut self, id: u32) {
        let rule = self.set.rule(id);
        if rule.priority <= self.best && self.all.is_none() {
            return;
        }
        #[cfg(feature = "tools")]
        if let Some(interest) =
            self.all.as_mut().map(|all| all.interest(rule.priority, rule.line, self.set.pattern(rule)))
            && interest != super::Interest::Try
        {
            self.stopped = interest == super::Interest::Stop;
            return;
        }
        self.searched += self.path.text.len();
        if self.searched > FORGETFUL_BYTES && self.was_tried(id) {
            return;
        }
        if self.set.pattern(rule).tail_matches(&mut self.path) {
            self.best = self.best.max(rule.priority);
            if let Some(found) = &mut self.all {
                found.found(rule.priority);
            }
        }
    }

    #[inline(never)]
    fn search_tails(&mut self, tails: &Tails, head: usize) {
        let (path, mut at) = (self.path.text, if head == 1 { 0 } else { head });
        // Past this, trying each of these rules is cheaper than going on, however many others there are.
        let floor = (self.steps - tails.keys.len() as isize - SPARE_STEPS).max(0);
        while at < path.len() && self.steps >= floor {
            // Three blocks a round: most paths then need one, which makes the loop predictable.
            let block = |offset: usize| u64::from(tails.sieve.candidates(path, at + offset)) << offset;
            let inside = u64::MAX >> 64_usize.saturating_sub(path.len() - at);
            let mut places = (block(0) | block(BLOCK) | block(2 * BLOCK)) & inside;
            while places != 0 && self.steps >= floor {
                self.walk(tails.root, at + places.trailing_zeros() as usize);
                places &= places - 1;
            }
            at += 3 * BLOCK;
            self.steps -= 1;
        }
        if (0..floor).contains(&self.steps) {
            self.try_keys(tails.keys.clone());
        }
    }
}

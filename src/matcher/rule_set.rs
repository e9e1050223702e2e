//! The rules that one crawler obeys, compiled.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Pattern;
use super::index::Index;
use super::normalize::{Side, normalize};
use crate::bytes::{BLOCK, Window, in_bounds, padded};
use crate::crawler::Dialect;

/// The pattern `/`, with slack.
pub const ROOT: &[u8] = &padded::<{ 1 + BLOCK }>(b"/");

/// Building an index costs about as much as this many scans.
const SCANS_PER_INDEX: u32 = 32;
/// Below this many rules a scan is as fast as an index.
const MIN_INDEXED_RULES: usize = 2;

/// How a set of rules is searched. Verdicts do not depend on it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    Scan,
    Index,
}

/// Orders matching rules, the winner last: by rank, then Allow, then the earlier rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(u64);

impl Priority {
    /// No rule matched.
    pub const NONE: Self = Self(0);

    fn new(rank: usize, allow: bool, rule: usize) -> Self {
        Self((rank as u64) << 33 | u64::from(allow) << 32 | u64::from(!(rule as u32)))
    }

    #[inline(always)]
    pub fn allows(self) -> bool {
        self == Self::NONE || self.0 >> 32 & 1 == 1
    }

    /// The priority without the rule's place, which only decides the line that is reported.
    pub fn strength(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn rank(self) -> u32 {
        (self.0 >> 33) as u32
    }

    /// The rule's place in its set. Past the end of any set for [`Self::NONE`].
    #[inline(always)]
    pub fn rule(self) -> usize {
        !(self.0 as u32) as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub priority: Priority,
    /// The line that it came from. A line may give two rules.
    pub line: u32,
    pub(super) start: u32,
    end: u32,
    head: u32,
    anchored: bool,
}

#[derive(Debug)]
pub struct RuleSet {
    pub dialect: Dialect,
    /// In the order of the file.
    pub rules: Vec<Rule>,
    /// Every pattern, then one block of slack.
    text: Vec<u8>,
    scans: AtomicU32,
    index: OnceLock<Index>,
}

impl RuleSet {
    /// Compiles the rules that `fill` adds, which are about `room` many.
    #[inline(always)]
    pub fn new(dialect: Dialect, room: usize, fill: impl FnOnce(&mut Self)) -> Self {
        let mut set = Self {
            dialect,
            rules: Vec::with_capacity(room),
            text: Vec::with_capacity(room * 32 + 2 * BLOCK),
            scans: AtomicU32::new(0),
            index: OnceLock::new(),
        };
        fill(&mut set);
        Window::pad(&mut set.text);
        set
    }

    /// Only for the `fill` of [`Self::new`].
    #[inline(never)]
    pub fn add(&mut self, mut allow: bool, mut written: Window, line: u32) {
        let choices = self.dialect.choices();
        if written.len() == 0 {
            if allow || !choices.empty_disallow_allows {
                return;
            }
            (allow, written) = (true, Window::padded(ROOT));
        }
        let anchored = written.peek(written.len() - 1) == b'$';
        let body = written.slice(0..written.len() - usize::from(anchored));
        let start = self.text.len();
        let plain = normalize(body, Side::Pattern, choices.escaping, &mut self.text);
        let end = self.text.len();
        if plain && !anchored {
            let priority = Priority::new(end - start, allow, self.rules.len());
            let (start, end) = (start as u32, end as u32);
            self.rules.push(Rule { priority, line, start, end, head: end - start, anchored });
        } else {
            self.push(allow, start..end, anchored, line);
        }
        if allow && choices.index_opens_folder {
            self.open_folder(start, line);
        }
    }

    /// Adds `Allow: /d/$` if the pattern at `start` is `/d/index.htm…`.
    #[inline(never)]
    fn open_folder(&mut self, start: usize, line: u32) {
        let name = self.text[start..].rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        let folder = start..self.text.len() - name.len();
        if name.starts_with(b"index.htm") && !folder.is_empty() {
            self.push(true, folder, true, line);
        }
    }

    /// Adds a pattern that may have wildcards.
    #[inline(never)]
    fn push(&mut self, allow: bool, range: Range<usize>, mut anchored: bool, line: u32) {
        let len = self.text.len();
        let text = Window::pad(&mut self.text).slice(range.clone());
        let rank = if self.dialect.choices().ranks_wildcards {
            text.len() + usize::from(anchored)
        } else {
            text.bytes().iter().fold(0, |literal, &byte| literal + usize::from(byte != b'*'))
        };
        let head = text.position_of(0, b'*');
        let mut kept = text.bytes();
        while let [rest @ .., b'*'] = kept {
            (kept, anchored) = (rest, false);
        }
        self.rules.push(Rule {
            priority: Priority::new(rank, allow, self.rules.len()),
            line,
            start: range.start as u32,
            end: (range.start + kept.len()) as u32,
            head: head as u32,
            anchored,
        });
        self.text.truncate(len);
    }

    #[inline(always)]
    pub fn rule(&self, id: u32) -> &Rule {
        in_bounds(self.rules.get(id as usize))
    }

    /// Every pattern, back to back.
    #[inline(always)]
    pub(super) fn text(&self) -> Window<'_> {
        Window::padded(&self.text)
    }

    #[inline(always)]
    pub fn pattern(&self, rule: &Rule) -> Pattern<'_> {
        let text = self.text().slice(rule.start as usize..rule.end as usize);
        Pattern { text, head: rule.head as usize, anchored: rule.anchored }
    }

    /// The line of the rule with this priority; 0 for none.
    #[inline(always)]
    pub fn line(&self, priority: Priority) -> u32 {
        self.rules.get(priority.rule()).map_or(0, |rule| rule.line)
    }

    /// Some of the rules. Their priorities still give their places in the whole set.
    pub fn only(&self, keep: impl Fn(usize) -> bool) -> Self {
        let rules = self.rules.iter().filter(|rule| keep(rule.priority.rule())).copied().collect();
        Self { rules, text: self.text.clone(), scans: AtomicU32::new(0), index: OnceLock::new(), ..*self }
    }

    /// Whether two rules, of this set and another, match alike and rank alike.
    pub fn is_same(&self, rule: &Rule, other_set: &Self, other: &Rule) -> bool {
        let (pattern, twin) = (self.pattern(rule), other_set.pattern(other));
        rule.priority.strength() == other.priority.strength()
            && (pattern.anchored, pattern.text.len()) == (twin.anchored, twin.text.len())
            && pattern.text.has_at(0, twin.text)
    }

    /// The rules here that give way to those of `new`, between what both sets start and end with.
    pub fn changed(&self, new: &Self) -> [Range<usize>; 2] {
        let start = self.rules.iter().zip(&new.rules).take_while(|(a, b)| self.is_same(a, new, b)).count();
        let from_end = self.rules[start..].iter().rev().zip(new.rules[start..].iter().rev());
        let kept = from_end.take_while(|(a, b)| self.is_same(a, new, b)).count();
        [start..self.rules.len() - kept, start..new.rules.len() - kept]
    }

    /// A Disallow that matches every path, if no Allow can beat it.
    pub fn blanket(&self) -> Option<&Rule> {
        let pattern = |rule: &Rule| self.pattern(rule);
        let can_match = |rule: &&Rule| pattern(rule).head().get(0).is_none_or(|first| first == b'/');
        let counts =
            |rule: &&Rule| rule.priority.allows() || (pattern(rule).is_prefix() && pattern(rule).head <= 1);
        self.rules
            .iter()
            .filter(counts)
            .filter(can_match)
            .max_by_key(|rule| rule.priority)
            .filter(|rule| !rule.priority.allows())
    }

    /// Roughly the bytes held, once indexed.
    pub fn weight(&self) -> usize {
        self.text.capacity() + self.rules.capacity() * 200
    }

    /// Whether `path` is one that no rule can block.
    #[inline(always)]
    pub fn exempts(&self, path: Window) -> bool {
        const PATH: &[u8; 11] = b"/robots.txt";
        path.ahead(0).first_chunk() == Some(b"/robots.")
            && path.bytes() == PATH
            && self.dialect.choices().always_allows_robots_txt
    }

    /// Announces `questions` more paths. Returns the index once it has paid for itself.
    #[inline(always)]
    pub fn expect(&self, questions: u32) -> Option<&Index> {
        self.index.get().or_else(|| {
            if self.rules.len() < MIN_INDEXED_RULES {
                return None;
            }
            let scans = self.scans.load(Relaxed).saturating_add(questions);
            self.scans.store(scans, Relaxed);
            (scans > SCANS_PER_INDEX).then(|| self.index())
        })
    }

    #[inline(never)]
    pub fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self))
    }

    /// [`Self::decide_with`] for callers outside the hot path, with whatever index has paid for itself.
    #[inline(never)]
    pub fn decide(&self, path: Window) -> Priority {
        self.decide_with(self.expect(1), path)
    }

    /// The rule that decides a normalised path.
    #[inline(always)]
    pub fn decide_with(&self, index: Option<&Index>, path: Window) -> Priority {
        let index = index.filter(|_| !self.exempts(path));
        index.and_then(|index| index.search(self, path, None)).unwrap_or_else(|| self.scan(path, None))
    }

    /// Reports every rule that matches, in any order and perhaps twice.
    pub fn each_match(&self, path: Window, found: &mut dyn FnMut(Priority)) {
        let index = self.expect(1).filter(|_| !self.exempts(path));
        if index.and_then(|index| index.search(self, path, Some(found))).is_none() {
            self.scan(path, Some(found));
        }
    }

    /// [`Index::search`] without an index.
    #[inline(never)]
    pub fn scan(&self, path: Window, mut all: Option<&mut dyn FnMut(Priority)>) -> Priority {
        let mut best = Priority::NONE;
        if self.exempts(path) {
            return best;
        }
        for rule in &self.rules {
            if self.pattern(rule).matches(path) {
                best = best.max(rule.priority);
                if let Some(found) = &mut all {
                    found(rule.priority);
                }
            }
        }
        best
    }

    /// Every rule that matches, strongest first.
    pub fn contenders(&self, path: Window) -> impl Iterator<Item = &Rule> {
        let mut found = std::collections::BinaryHeap::new();
        self.each_match(path, &mut |priority| found.push(priority));
        let mut last = Priority::NONE;
        std::iter::from_fn(move || found.pop())
            .filter(move |&priority| std::mem::replace(&mut last, priority) != priority)
            .map(|priority| self.rule(priority.rule() as u32))
    }
}

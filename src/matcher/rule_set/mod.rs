//! The rules that one crawler obeys, compiled.

#[cfg(feature = "tools")]
mod compare;

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::index::Index;
use super::normalize::{Side, normalize};
use super::{Listener, Pattern, Priority};
use crate::bytes::{BLOCK, Finder, Window, in_bounds, padded};
use crate::crawler::{Dialect, index_folder};

/// The pattern `/`, with slack.
pub const ROOT: &[u8] = &padded::<{ 1 + BLOCK }>(b"/");

/// Building an index costs about as much as this many scans.
const SCANS_PER_INDEX: u32 = 32;
/// Below this many rules a scan is as fast as an index.
const MIN_INDEXED_RULES: usize = 2;

/// Whether `path` is one that no rule can block.
#[inline(always)]
pub fn is_exempt(dialect: Dialect, path: Window) -> bool {
    const PATH: &[u8; 11] = b"/robots.txt";
    path.ahead(0).first_chunk() == Some(b"/robots.")
        && path.bytes() == PATH
        && dialect.choices().always_allows_robots_txt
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

    /// Whether a rule is one that the dialect adds to the rule as written.
    pub fn is_implied(&self, priority: Priority) -> bool {
        priority.rule() > 0 && self.rules[priority.rule() - 1].line == self.line(priority)
    }

    /// Adds `Allow: /d/$` if the pattern at `start` is `/d/index.htm…`.
    #[inline(never)]
    fn open_folder(&mut self, start: usize, line: u32) {
        if let Some(folder) = index_folder(&self.text[start..]) {
            self.push(true, start..start + folder.len(), true, line);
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
            // A lone `*` ranks as `/`.
            text.bytes().iter().fold(0, |literal, &byte| literal + usize::from(byte != b'*')).max(1)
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

    /// Roughly the bytes held, once indexed.
    #[cfg(feature = "wasm")]
    #[cfg_attr(feature = "tools", allow(dead_code, reason = "only the main entry calls it"))]
    pub fn weight(&self) -> usize {
        self.text.capacity() + self.rules.capacity() * 200
    }

    #[inline(always)]
    pub fn exempts(&self, path: Window) -> bool {
        is_exempt(self.dialect, path)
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
    #[cfg(feature = "tools")]
    pub fn decide(&self, path: Window) -> Priority {
        self.decide_with(self.expect(1), path)
    }

    /// The rule that decides a normalised path.
    #[inline(always)]
    pub fn decide_with(&self, index: Option<&Index>, path: Window) -> Priority {
        let index = index.filter(|_| !self.exempts(path));
        index.map_or_else(|| self.scan(path, None), |index| index.search(self, path, None))
    }

    /// Reports every rule that matches, in any order and perhaps twice.
    pub fn each_match(&self, path: Window, found: &mut dyn Listener) {
        match self.expect(1).filter(|_| !self.exempts(path)) {
            Some(index) => index.search(self, path, Some(found)),
            None => self.scan(path, Some(found)),
        };
    }

    /// [`Index::search`] without an index.
    #[inline(never)]
    pub fn scan(&self, path: Window, mut all: Option<&mut dyn Listener>) -> Priority {
        let mut best = Priority::NONE;
        if self.exempts(path) {
            return best;
        }
        let mut path = Finder::new(path);
        for rule in &self.rules {
            #[cfg(feature = "tools")]
            match all.as_mut().map_or(super::Interest::Try, |all| {
                all.interest(rule.priority, rule.line, self.pattern(rule))
            }) {
                super::Interest::Try => {}
                super::Interest::Skip => continue,
                super::Interest::Stop => break,
            }
            if self.pattern(rule).matches(&mut path) {
                best = best.max(rule.priority);
                if let Some(found) = &mut all {
                    found.found(rule.priority);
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

#[cfg(test)]
mod tests {
    use super::*;

    /// `tests/rust/asking.rs` relies on these two counts to compare the scan with the index.
    #[test]
    fn ten_questions_are_scanned_and_forty_build_the_index() {
        let set = RuleSet::new(Dialect::Rfc9309, 2, |set| {
            set.add(false, Window::padded(ROOT), 1);
            set.add(true, Window::padded(ROOT), 2);
        });
        let indexed: Vec<_> = (0..40).map(|_| set.expect(1).is_some()).collect();
        assert_eq!((indexed[9], indexed[39]), (false, true));
    }
}

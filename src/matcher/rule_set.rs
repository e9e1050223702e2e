//! The rules that one crawler obeys, compiled.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Pattern;
use super::index::Index;
use super::normalize::{Side, normalize};
use crate::bytes::{BLOCK, Window};
use crate::crawler::Dialect;

/// Building an index costs about as much as this many scans.
const SCANS_PER_INDEX: u32 = 16;
/// Below this many rules a scan is as fast as an index.
const MIN_INDEXED_RULES: usize = 4;

/// How a set of rules is searched. Verdicts do not depend on it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    Scan,
    Index,
}

/// Orders matching rules, the winner last: by rank, then Allow, then the earlier rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    start: u32,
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
    /// Compiles `(allow, pattern as written, line)` triples.
    #[inline(always)]
    pub fn new<'a>(
        dialect: Dialect,
        written: impl Iterator<Item = (bool, Window<'a>, u32)>,
        room: usize,
    ) -> Self {
        let mut set = Self {
            dialect,
            rules: Vec::with_capacity(room),
            text: Vec::with_capacity(room * 32 + 2 * BLOCK),
            scans: AtomicU32::new(0),
            index: OnceLock::new(),
        };
        written.for_each(|(allow, pattern, line)| set.add(allow, pattern, line));
        set.text.extend_from_slice(&[0; BLOCK]);
        set
    }

    fn add(&mut self, allow: bool, written: Window, line: u32) {
        let choices = self.dialect.choices();
        if written.len() == 0 {
            if !allow && choices.empty_disallow_allows {
                self.add(true, b"/".as_slice().into(), line);
            }
            return;
        }
        let anchored = written.get(written.len() - 1) == Some(b'$');
        let start = self.text.len();
        let body = written.slice(0..written.len() - usize::from(anchored));
        normalize(body, Side::Pattern, choices.escaping, &mut self.text);
        let end = self.text.len();
        // Normalising neither adds nor removes a star, and the source has slack where `text` has none.
        let wild = body.position_of(0, b'*') < body.len();
        self.push(allow, start..end, wild, anchored, line);
        if allow && choices.index_opens_folder {
            let folder = self.text[start..].iter().rposition(|&byte| byte == b'/').map(|at| start + at + 1);
            if let Some(folder) = folder.filter(|&folder| self.text[folder..].starts_with(b"index.htm")) {
                self.push(true, start..folder, wild, true, line);
            }
        }
    }

    #[inline(always)]
    fn push(
        &mut self,
        allow: bool,
        range: std::ops::Range<usize>,
        wild: bool,
        mut anchored: bool,
        line: u32,
    ) {
        let mut text = &self.text[range.clone()];
        let ranks_wildcards = self.dialect.choices().ranks_wildcards;
        let mut rank = text.len() + usize::from(anchored && ranks_wildcards);
        let mut head = text.len();
        if wild {
            if !ranks_wildcards {
                rank -= text.iter().filter(|&&byte| byte == b'*').count();
            }
            head = text.iter().take_while(|&&byte| byte != b'*').count();
            while let [rest @ .., b'*'] = text {
                (text, anchored) = (rest, false);
            }
        }
        self.rules.push(Rule {
            priority: Priority::new(rank, allow, self.rules.len()),
            line,
            start: range.start as u32,
            end: (range.start + text.len()) as u32,
            head: head as u32,
            anchored,
        });
    }

    #[inline(always)]
    pub fn pattern(&self, rule: &Rule) -> Pattern<'_> {
        let text = Window::new(&self.text, rule.start as usize..rule.end as usize);
        Pattern { text, head: rule.head as usize, anchored: rule.anchored }
    }

    /// The line of the rule with this priority; 0 for none.
    #[inline(always)]
    pub fn line(&self, priority: Priority) -> u32 {
        self.rules.get(priority.rule()).map_or(0, |rule| rule.line)
    }

    /// Roughly the bytes held, once indexed.
    pub fn weight(&self) -> usize {
        self.text.capacity() + self.rules.capacity() * 128
    }

    /// Whether `path` is one that no rule can block.
    #[inline(always)]
    pub fn exempts(&self, path: Window) -> bool {
        path.len() == 11 && self.dialect.choices().always_allows_robots_txt && path.bytes() == b"/robots.txt"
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

    /// The rule that decides a normalised path.
    #[inline(always)]
    pub fn decide(&self, path: Window) -> Priority {
        self.decide_with(self.expect(1), path)
    }

    #[inline(never)]
    pub fn decide_with(&self, index: Option<&Index>, path: Window) -> Priority {
        if self.exempts(path) {
            return Priority::NONE;
        }
        if let Some(index) = index {
            return index.strongest(self, path);
        }
        let mut best = Priority::NONE;
        self.scan(path, |priority| best = best.max(priority));
        best
    }

    /// Reports every rule that matches, in any order and perhaps twice.
    pub fn each_match(&self, path: Window, found: &mut dyn FnMut(Priority)) {
        match self.expect(1) {
            _ if self.exempts(path) => {}
            Some(index) => index.each_match(self, path, found),
            None => self.scan(path, found),
        }
    }

    #[inline(always)]
    fn scan(&self, path: Window, mut found: impl FnMut(Priority)) {
        for rule in &self.rules {
            if self.pattern(rule).matches(path) {
                found(rule.priority);
            }
        }
    }

    /// Every rule that matches, strongest first.
    pub fn contenders(&self, path: Window) -> impl Iterator<Item = &Rule> {
        let mut found = std::collections::BinaryHeap::new();
        self.each_match(path, &mut |priority| found.push(priority));
        let mut last = Priority::NONE;
        std::iter::from_fn(move || found.pop())
            .filter(move |&priority| std::mem::replace(&mut last, priority) != priority)
            .map(|priority| &self.rules[priority.rule()])
    }
}

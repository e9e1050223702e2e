//! Finds a path on which two sets of rules disagree, or proves that there is none.
//!
//! Where they disagree, each has a winner, and the stronger of the two is in only one of the sets. So it
//! is enough to take each rule in turn, and try the [overlaps](super::overlaps) of its pattern with those
//! of the weaker, opposite rules of the other set.

use std::ops::ControlFlow::{self, Break, Continue};

use super::contest::winners;
use super::overlaps::{GAP, Overlaps, Trail};
use super::side::Side;
use crate::bytes::{BLOCK, Window, padded};
use crate::matcher::{CompiledRule, Pattern, Priority};
use crate::{Robots, Site};

/// A step is about what it takes to look at one byte.
const BASE_BUDGET: i64 = 4_000_000;
const BUDGET_PER_BYTE: i64 = 100;
/// No one rule may use more.
const RULE_BUDGET: i64 = 500_000;
/// What an example may have in a gap. One that no nearby rule uses will do.
const FILLERS: [&str; 10] = ["x", "0", "_", "q", "Z", "~", "!", "%E2%98%83", "?x", "?!"];

/// What one rule of a set does that another set does not.
#[derive(Clone, Debug)]
pub enum Proof {
    /// Nothing. `instead` is the other set's rule for the paths that it matches, if it has one.
    Same { instead: Priority },
    /// It decides `path`, and the other set's winner has the opposite effect.
    Flip { path: String, other: Priority },
    /// The budget ran out, or the only flips are on paths that no example could be made of.
    Unknown,
}

/// The examination of one rule, and what the paths tried so far have shown.
struct Search<'a> {
    rule: &'a CompiledRule,
    mine: &'a Side<'a>,
    other: &'a Side<'a>,
    /// Whether the rule decides any of them.
    wins: bool,
    /// The weakest of the other side's winners.
    weakest: Option<Priority>,
    /// Whether one flips, but gave no example.
    unknown: bool,
}

impl<'a> Search<'a> {
    fn new(rule: &'a CompiledRule, mine: &'a Side, other: &'a Side) -> Self {
        Self { rule, mine, other, wins: false, weakest: None, unknown: false }
    }
}

pub struct Prover {
    site: Site,
    pub budget: i64,
    /// Only for whole sets. Without examples, a rule that may flip something is simply [`Proof::Unknown`], which is much quicker.
    pub finds_examples: bool,
    buffers: [Vec<u8>; 2],
    trail: Trail,
}

impl Prover {
    /// A budget that grows with the files.
    pub fn new(files: &[&Robots]) -> Self {
        let size: usize = files.iter().map(|file| file.source().bytes().len()).sum();
        Self {
            site: files[0].site().clone(),
            budget: BASE_BUDGET + BUDGET_PER_BYTE * size as i64,
            finds_examples: true,
            buffers: Default::default(),
            trail: Trail::default(),
        }
    }

    /// Pays for compiling a set. Returns whether there was enough left.
    pub fn afford(&mut self, rules: usize) -> bool {
        self.budget -= 40 * rules as i64;
        self.budget >= 0
    }

    /// Looks for a path that `rule` decides in `mine`, and that has the opposite verdict in `other`.
    pub fn examine(&mut self, rule: &CompiledRule, mine: &Side, other: &Side) -> Proof {
        let reserve = (self.budget - RULE_BUDGET).max(0);
        self.budget -= reserve;
        let mut trail = std::mem::take(&mut self.trail);
        let proof = self.search(&mut Search::new(rule, mine, other), &mut trail);
        self.trail = trail;
        let proof =
            if self.budget < 0 && matches!(proof, Proof::Same { .. }) { Proof::Unknown } else { proof };
        self.budget += reserve;
        proof
    }

    fn search(&mut self, search: &mut Search, trail: &mut Trail) -> Proof {
        if let Break(proof) = self.try_alone(search, trail) {
            return proof;
        }
        // Whatever matches the rule's own most general paths matches wherever the rule does.
        let instead = search.weakest.unwrap_or(Priority::NONE);
        if search.wins
            && let Break(proof) = self.try_rivals(search, instead, trail)
        {
            return proof;
        }
        if search.unknown { Proof::Unknown } else { Proof::Same { instead } }
    }

    /// Tries the rule's own most general paths.
    fn try_alone(&mut self, search: &mut Search, trail: &mut Trail) -> ControlFlow<Proof> {
        let anything =
            Pattern { text: Window::padded(const { &padded::<BLOCK>(b"") }), head: 0, anchored: false };
        self.try_overlaps(search, anything, trail)
    }

    /// Tries the rule with each opposite rule of the other side that it beats, and that `floor` does not.
    fn try_rivals(&mut self, search: &mut Search, floor: Priority, trail: &mut Trail) -> ControlFlow<Proof> {
        let Search { rule, mine, other, .. } = *search;
        let strengths = floor.strength()..rule.priority.strength();
        if strengths.is_empty() {
            return Continue(());
        }
        let near = other.near(mine.set.pattern(rule), rule.priority.rank(), !rule.priority.allows());
        for &rival in near.into_iter().flatten() {
            let rival = other.set.rule(rival);
            self.budget -= 1;
            if self.budget < 0 {
                break;
            }
            if strengths.contains(&rival.priority.strength()) && other.has(rival.line) {
                self.try_overlaps(search, other.set.pattern(rival), trail)?;
            }
        }
        Continue(())
    }

    /// Tries the most general paths that both the rule and `second` match, until one flips.
    fn try_overlaps(
        &mut self,
        search: &mut Search,
        second: Pattern,
        trail: &mut Trail,
    ) -> ControlFlow<Proof> {
        let Search { rule, mine, other, .. } = *search;
        let mut overlaps = Overlaps::new([mine.set.pattern(rule), second], trail);
        while let Some(general) = overlaps.next(&mut self.budget) {
            let path = Window::copy(general, &mut self.buffers[0]);
            self.budget -= 40 + 2 * path.len() as i64;
            let [own, theirs] = winners([mine, other], path, &mut self.budget);
            search.wins |= own == rule.priority;
            search.weakest = Some(search.weakest.map_or(theirs, |weakest| weakest.min(theirs)));
            if own != rule.priority || own.allows() == theirs.allows() {
                continue;
            }
            if !self.finds_examples {
                return Break(Proof::Unknown);
            }
            match self.example(general, rule, mine, other) {
                Proof::Same { .. } => {}
                Proof::Unknown => search.unknown = true,
                flip => return Break(flip),
            }
        }
        Continue(())
    }

    /// Turns a general path that flips into a real one, as short as may be, and tests it as a URL.
    fn example(&mut self, general: &[u8], rule: &CompiledRule, mine: &Side, other: &Side) -> Proof {
        let pieces: Vec<_> = general.split(|&byte| byte == GAP).map(String::from_utf8_lossy).collect();
        let inner = &pieces[..pieces.len() - usize::from(general.ends_with(&[GAP]))];
        let bare = if general.windows(3).any(|three| three == [b'/', GAP, b'/']) { FILLERS[0] } else { "" };
        let attempts = [(inner, bare), (inner, FILLERS[0])]
            .into_iter()
            .chain(FILLERS.map(|filler| (&pieces[..], filler)));
        for (pieces, filler) in attempts {
            let path = as_url(&pieces.join(filler));
            self.budget -= 40 + 2 * path.len() as i64;
            let [own, theirs] = [mine, other].map(|side| {
                let [url, scratch] = &mut self.buffers;
                let escaping = side.set.dialect.choices().escaping;
                let path =
                    self.site.rewritten_path(Window::copy(path.as_bytes(), url), escaping, scratch).ok()?;
                (!mine.set.exempts(path) && !other.set.exempts(path))
                    .then(|| winners([side; 2], path, &mut self.budget)[0])
            });
            if let Some(other) = theirs
                .filter(|theirs| own == Some(rule.priority) && theirs.allows() != rule.priority.allows())
            {
                return Proof::Flip { path, other };
            }
        }
        // No URL has a raw space, or a dot segment or backslash before any place where its query could start.
        let start = format!("{}{}", pieces[0], if pieces.len() > 1 { FILLERS[0] } else { "" });
        let [url, scratch] = &mut self.buffers;
        let url = Window::copy(as_url(&start).as_bytes(), url);
        let read = self.site.rewritten_path(url, mine.set.dialect.choices().escaping, scratch);
        let changed = !start.contains('%') && !read.is_ok_and(|read| read.bytes() == start.as_bytes());
        if changed || general.iter().any(|&byte| byte != GAP && !byte.is_ascii_graphic()) {
            Proof::Same { instead: Priority::NONE }
        } else {
            Proof::Unknown
        }
    }
}

/// A path that starts with two slashes would be read as a host.
fn as_url(path: &str) -> String {
    format!("{}{path}", if path.starts_with("//") { "/." } else { "" })
}

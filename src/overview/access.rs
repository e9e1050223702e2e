//! Proves whether a crawler may fetch everything, something or nothing.
//!
//! Its rules are compared with a set that blocks nothing and with one that blocks everything. Both are in the
//! standard dialect, which exempts `/robots.txt`, so the prover never gives that URL as an example.

use std::cell::OnceCell;

use super::{Losses, MAX_LINES};
use crate::analysis::{GAP, Proof, Prover, Side, winner};
use crate::bytes::Window;
use crate::matcher::{Priority, ROOT, RuleSet};
use crate::robots::Mention;
use crate::syntax::Key;
use crate::{Dialect, Robots};

/// How much of a site a crawler may fetch, leaving aside `/robots.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Every URL.
    Open,
    /// Some URLs, and not others.
    Partial,
    /// No URL.
    Blocked,
    /// None of these could be proved.
    Unknown,
}

impl Access {
    /// The variant's name in lower case.
    pub fn name(self) -> &'static str {
        ["open", "partial", "blocked", "unknown"][self as usize]
    }
}

pub struct Finding {
    pub access: Access,
    pub lines: Vec<u32>,
}

impl Finding {
    pub const UNKNOWN: Self = Self { access: Access::Unknown, lines: Vec::new() };
}

/// `set` holds the rules of `groups`.
pub fn find(
    robots: &Robots,
    groups: &[Mention],
    set: &RuleSet,
    losses: &Losses,
    prover: &mut Prover,
) -> Finding {
    if !prover.afford(set.rules.len()) {
        return Finding::UNKNOWN;
    }
    // Only a rule that matches every path matches this one.
    let general = winner(set, &[b'/', GAP]);
    let Some(exceptions) = exceptions(set, general.allows(), prover) else { return Finding::UNKNOWN };
    let general_line = (general != Priority::NONE).then(|| set.line(general));
    if exceptions.is_empty() && general.allows() {
        let mut entries = groups.iter().flat_map(|mention| robots.outline(set.dialect).body(mention.group));
        let empty_disallow = entries.find(|entry| entry.key == Key::Disallow && entry.value.is_empty());
        let line = general_line.or(empty_disallow.map(|entry| entry.line));
        return Finding { access: Access::Open, lines: line.into_iter().collect() };
    }
    if exceptions.is_empty() {
        return Finding { access: Access::Blocked, lines: vec![set.line(general)] };
    }
    if !gives_verdict(set, general.allows(), prover) {
        return Finding::UNKNOWN;
    }
    let mut lines = Vec::new();
    let blanket = general_line.filter(|_| !general.allows());
    let costliest = losses.rules.iter().map(|&rule| set.rule(rule).line);
    // Where nearly everything is blocked, what is let through says the most.
    for line in blanket.into_iter().chain(costliest.filter(|_| general.allows())).chain(exceptions) {
        if lines.len() < MAX_LINES && !lines.contains(&line) {
            lines.push(line);
        }
    }
    Finding { access: Access::Partial, lines }
}

/// The set that gives every URL one verdict.
fn uniform(allows: bool) -> RuleSet {
    RuleSet::new(Dialect::STANDARD, 1, |set| set.add(allows, Window::padded(ROOT), 1))
}

/// The lines of the first few rules that give some URL another verdict than `allows`. It is empty only if
/// it is proved that there are none.
fn exceptions(set: &RuleSet, allows: bool, prover: &mut Prover) -> Option<Vec<u32>> {
    let (other, heads) = (uniform(allows), [OnceCell::new(), OnceCell::new()]);
    let (mine, theirs) = (Side::whole(set, &heads[0]), Side::whole(&other, &heads[1]));
    let (mut lines, mut certain) = (Vec::new(), true);
    for rule in set.rules.iter().filter(|rule| rule.priority.allows() != allows) {
        let pattern = set.pattern(rule);
        if pattern.anchored && other.exempts(pattern.text) {
            continue;
        }
        match prover.examine(rule, &mine, &theirs) {
            Proof::Same { .. } => {}
            Proof::Unknown => certain = false,
            Proof::Flip { .. } => lines.push(rule.line),
        }
        if lines.len() == MAX_LINES || prover.budget < 0 {
            certain = false;
            break;
        }
    }
    (certain || !lines.is_empty()).then_some(lines)
}

/// Whether some URL is shown to get the general rule's verdict, `allows`. The exceptions may leave it none.
fn gives_verdict(set: &RuleSet, allows: bool, prover: &mut Prover) -> bool {
    let (other, heads) = (uniform(!allows), [OnceCell::new(), OnceCell::new()]);
    let (mine, theirs) = (Side::whole(set, &heads[0]), Side::whole(&other, &heads[1]));
    matches!(prover.examine(&other.rules[0], &theirs, &mine), Proof::Flip { .. })
        || exceptions(set, !allows, prover).is_some_and(|lines| !lines.is_empty())
}

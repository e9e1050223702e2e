//! The sets of crawlers that obey the same groups, as far as the linter looks at them.
//!
//! Thousands of crawlers may each merge one huge group with a small one of their own, so the merging has
//! an allowance. A lone group and `*` are free: together they read each line at most twice.

use std::cell::OnceCell;

use super::Stage;
use crate::analysis::{Audience, audiences};
use crate::matcher::RuleSet;
use crate::robots::Mention;
use crate::{Dialect, Robots};

/// The allowance, in directives.
const PER_DIRECTIVE: usize = 4;
const QUICK_BASE: usize = 20_000;
const DEEP_BASE: usize = 500_000;

#[derive(Default)]
pub(super) struct Merges<'a> {
    /// Only the deep rules need an audience's rules compiled.
    pub fitting: Vec<(Audience<'a>, OnceCell<RuleSet>)>,
    /// The groups of the crawlers that did not fit, each once.
    pub apart: Vec<Mention>,
}

impl<'a> Merges<'a> {
    pub fn new(robots: &'a Robots, depth: Stage) -> Self {
        let outline = robots.outline(Dialect::STANDARD);
        let base = if depth == Stage::Deep { DEEP_BASE } else { QUICK_BASE };
        let mut room = base + PER_DIRECTIVE * outline.entries().len();
        let (mut merges, mut is_apart) = (Self::default(), vec![false; outline.groups().len()]);
        for audience in audiences(robots, Dialect::STANDARD) {
            let is_free = audience.groups.len() == 1 || audience.has_star();
            if let Some(left) = room.checked_sub(if is_free { 0 } else { outline.size(&audience.groups) }) {
                room = left;
                merges.fitting.push((audience, OnceCell::new()));
            } else {
                for mention in audience.groups {
                    if !std::mem::replace(&mut is_apart[mention.group as usize], true) {
                        merges.apart.push(mention);
                    }
                }
            }
        }
        merges
    }
}

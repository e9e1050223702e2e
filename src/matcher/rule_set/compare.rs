//! What the tools ask of whole sets.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use super::{Rule, RuleSet};

impl RuleSet {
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
}

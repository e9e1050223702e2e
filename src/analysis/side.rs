//! One of the two sets of rules that a proof compares.

use std::cell::OnceCell;

use super::paths::sort_by_text;
use crate::bytes::Window;
use crate::matcher::{Pattern, Priority, RuleSet};

/// One set of rules, less some of its lines.
pub struct Side<'a> {
    pub set: &'a RuleSet,
    /// By line number; may be empty.
    pub gone: &'a [bool],
    /// One more line that is gone; 0 for none.
    pub without: u32,
    /// Shared by the sides of one set.
    pub heads: &'a OnceCell<Heads>,
    /// The strongest Disallow and Allow of the set, if a verdict matters more than the rule that gives it.
    pub strongest: Option<[Priority; 2]>,
}

/// The rules in the order of their heads: the Disallow and Allow rules, then those of each with wildcards.
pub type Heads = [Vec<u32>; 4];

impl<'a> Side<'a> {
    pub fn whole(set: &'a RuleSet, heads: &'a OnceCell<Heads>) -> Self {
        Self { set, gone: &[], without: 0, heads, strongest: None }
    }

    pub(super) fn has(&self, line: u32) -> bool {
        line != self.without && self.gone.get(line as usize) != Some(&true)
    }

    /// Whether a rule that matches gives the verdict, whatever else matches.
    pub(super) fn settles(&self, rule: Priority) -> bool {
        self.strongest.is_some_and(|strongest| rule > strongest[usize::from(!rule.allows())])
    }

    fn head(&self, rule: u32) -> Window<'a> {
        self.set.pattern(self.set.rule(rule)).head()
    }

    /// The rules with one effect that may match where `pattern` does, apart from plain prefixes of it.
    pub(super) fn near(&self, pattern: Pattern, rank: u32, allow: bool) -> Vec<&[u32]> {
        let lists = self.heads.get_or_init(|| {
            let mut sorted: Vec<_> =
                (0..self.set.rules.len() as u32).map(|rule| (self.head(rule), rule)).collect();
            sort_by_text(&mut sorted);
            let mut lists = Heads::default();
            for (_, id) in sorted {
                let rule = self.set.rule(id);
                let effect = usize::from(rule.priority.allows());
                lists[effect].push(id);
                lists[2 + effect].extend((!self.set.pattern(rule).is_prefix()).then_some(id));
            }
            lists
        });
        let (head, mut found) = (pattern.head(), Vec::new());
        let mut wild = &lists[2 + usize::from(allow)][..];
        // Walks down the heads that start this one. Each round skips to the next such length.
        while let Some(&first) = wild.first().filter(|&&first| self.head(first).compare(head).is_le()) {
            let (own, shared) = (self.head(first), self.head(first).shared(0, head));
            let next = if shared == own.len() {
                found.push(&wild[..wild.partition_point(|&rule| self.head(rule).compare(own).is_le())]);
                found[found.len() - 1].len()
            } else {
                wild.partition_point(|&rule| self.head(rule).compare(head.slice(0..shared + 1)).is_lt())
            };
            wild = &wild[next..];
        }
        // A longer head is a higher rank, unless wildcards make up for it.
        if pattern.head < rank as usize {
            let all = &lists[usize::from(allow)];
            let longer = &all[all.partition_point(|&rule| self.head(rule).compare(head).is_le())..];
            found.push(&longer[..longer.partition_point(|&rule| self.head(rule).has_at(0, head))]);
        }
        found
    }
}

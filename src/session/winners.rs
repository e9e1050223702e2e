//! Which rule decides each path, kept up to date as the rules change.
//!
//! Typing changes one rule again and again, and a short half-typed pattern matches nearly everything. So
//! the winners among all the *other* rules are kept too, and each keystroke lays the rule over those.

use std::ops::Range;
use std::sync::Arc;

use crate::Dialect;
use crate::analysis::Paths;
use crate::matcher::{Priority, RuleSet};

/// Laying more rules than this over the rest costs more than starting afresh.
const MAX_EDITED: usize = 3;
const NO_RULE: u32 = u32::MAX;

#[derive(Debug)]
pub struct Winners {
    set: Arc<RuleSet>,
    /// The rules of `set` that are being edited.
    edited: Range<usize>,
    /// For each path, the winner among the other rules.
    settled: Vec<u32>,
    /// For each path, the place of its winner in `set`; past the end for none.
    pub rules: Vec<u32>,
}

impl Winners {
    pub fn new(set: Arc<RuleSet>, paths: &Paths) -> Self {
        set.expect(paths.len() as u32);
        let rules = (0..paths.len()).map(|place| set.decide(paths.get(place)).rule() as u32).collect();
        Self { rules, settled: Vec::new(), edited: usize::MAX..usize::MAX, set }
    }

    pub fn dialect(&self) -> Dialect {
        self.set.dialect
    }

    /// How many paths each rule decides, and then how many none does.
    pub fn decides(&self) -> Vec<u32> {
        let mut decides = vec![0; self.set.rules.len() + 1];
        for run in self.rules.chunk_by(|a, b| a == b) {
            decides[self.set.rules.len().min(run[0] as usize)] += run.len() as u32;
        }
        decides
    }

    /// Follows a small change of the rules, or else returns false. The paths and dialect must be the same.
    pub fn follow(&mut self, set: &Arc<RuleSet>, paths: &Paths) -> bool {
        if Arc::ptr_eq(&self.set, set) {
            return true;
        }
        let [removed, added] = self.set.changed(set);
        if removed.len().max(added.len()) > MAX_EDITED {
            return false;
        }
        self.set = set.clone();
        if removed.is_empty() && added.is_empty() {
            return true;
        }
        let continues = self.edited.start <= removed.start
            && removed.end <= self.edited.end
            && self.edited.len() - removed.len() + added.len() <= MAX_EDITED;
        if continues {
            self.edited.end = self.edited.end + added.end - removed.end;
        } else {
            self.edited = added.clone();
            self.settled.clone_from(&self.rules);
        }
        if removed.end != added.end || !continues {
            self.renumber(removed, added, paths);
        }
        self.overlay(paths);
        true
    }

    /// Moves the settled winners to their new places, and replaces those that are gone.
    fn renumber(&mut self, removed: Range<usize>, added: Range<usize>, paths: &Paths) {
        let mut others = None;
        for (place, rule) in self.settled.iter_mut().enumerate() {
            if removed.contains(&(*rule as usize)) {
                let others = others.get_or_insert_with(|| self.set.only(|rule| !self.edited.contains(&rule)));
                *rule = others.decide(paths.get(place)).rule() as u32;
            } else if *rule != NO_RULE && *rule as usize >= removed.end {
                *rule = (*rule as usize - removed.end + added.end) as u32;
            }
        }
    }

    fn overlay(&mut self, paths: &Paths) {
        let Self { set, edited, settled, rules } = self;
        rules.clone_from(settled);
        for rule in &set.rules[edited.clone()] {
            paths.each_match(set.pattern(rule), |run| {
                for winner in &mut rules[run] {
                    let current =
                        set.rules.get(*winner as usize).map_or(Priority::NONE, |rule| rule.priority);
                    *winner = current.max(rule.priority).rule() as u32;
                }
            });
        }
        rules[paths.exempt(set)].fill(NO_RULE);
    }
}

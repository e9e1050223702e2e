//! Finds rules that can go without changing any verdict, for any crawler in any dialect.

use std::cell::OnceCell;

use super::side::Heads;
use super::{Audience, Proof, Prover, Side, audiences};
use crate::matcher::{Priority, RuleSet};
use crate::syntax::{Key, Line};
use crate::{Dialect, Robots};

/// An audience's rules, and the strongest Disallow and Allow among them.
type Compiled = (RuleSet, [Priority; 2]);

/// One dialect's audiences.
struct Reading<'a> {
    audiences: Vec<(Audience<'a>, OnceCell<Compiled>, OnceCell<Heads>)>,
    /// For each group, the audiences that obey it.
    by_group: Vec<Vec<usize>>,
}

/// Removes rules one after another, so that two that cover each other do not both go.
pub struct Sweep<'a> {
    robots: &'a Robots,
    /// The `User-agent` lines and the rules that every dialect reads, each with whether it is a rule.
    landmarks: Vec<(u32, bool)>,
    prover: Prover,
    readings: [OnceCell<Reading<'a>>; Dialect::ALL.len()],
    /// Those that may read the file in a way of their own.
    dialects: Vec<Dialect>,
}

impl<'a> Sweep<'a> {
    pub fn new(robots: &'a Robots, lines: impl IntoIterator<Item = Line>) -> Self {
        let landmark = |line: Line| {
            let directive = line.directive?;
            let is_rule = directive.key.is_rule() && directive.is_exact();
            (is_rule || directive.key == Key::UserAgent).then_some((line.number, is_rule))
        };
        let landmarks = lines.into_iter().filter_map(landmark).collect();
        let mut prover = Prover::new(&[robots]);
        prover.finds_examples = false;
        let groups = |dialect| robots.outline(dialect).groups().len();
        let adds_nothing =
            |dialect: Dialect| dialect.only_splits_groups() && groups(dialect) == groups(Dialect::STANDARD);
        let dialects = Dialect::ALL.into_iter().filter(|&dialect| !adds_nothing(dialect)).collect();
        Self { robots, landmarks, prover, dialects, readings: Default::default() }
    }

    /// Whether the budget for proofs has run out.
    pub fn is_spent(&self) -> bool {
        self.prover.budget < 0
    }

    /// If the rule on `line` can follow the lines in `gone`, the line that decides in its place, or 0.
    pub fn replacement(&mut self, line: u32, gone: &[bool]) -> Option<u32> {
        let mut replacement = None;
        for &dialect in &self.dialects {
            let outline = self.robots.outline(dialect);
            let Some(group) = outline.group_of_rule(line) else { continue };
            let reading = self.readings[dialect as usize].get_or_init(|| read(self.robots, dialect));
            for &audience in &reading.by_group[group] {
                let (audience, set, heads) = &reading.audiences[audience];
                if !self.prover.afford(if set.get().is_none() { outline.size(&audience.groups) } else { 1 }) {
                    return None;
                }
                let (set, strongest) = set.get_or_init(|| {
                    let set = self.robots.compile(dialect, &audience.groups, None);
                    // Each rule will bring at least one question.
                    set.expect(set.rules.len() as u32);
                    let mut strongest = [Priority::NONE; 2];
                    for rule in &set.rules {
                        let best = &mut strongest[usize::from(rule.priority.allows())];
                        *best = rule.priority.max(*best);
                    }
                    (set, strongest)
                });
                let [with, without] =
                    [0, line].map(|without| Side { set, gone, without, heads, strongest: Some(*strongest) });
                let first = set.rules.partition_point(|rule| rule.line < line);
                for rule in set.rules[first..].iter().take_while(|rule| rule.line == line) {
                    let Proof::Same { instead } = self.prover.examine(rule, &with, &without) else {
                        return None;
                    };
                    replacement.get_or_insert(set.line(instead));
                }
            }
        }
        self.has_neighbour(line, gone).then(|| replacement.unwrap_or(0))
    }

    /// Whether a rule that every dialect reads stays between the same `User-agent` lines, to keep them apart.
    fn has_neighbour(&self, line: u32, gone: &[bool]) -> bool {
        let decides = |&(other, is_rule): &(u32, bool)| {
            (other != line && !(is_rule && gone[other as usize])).then_some(is_rule)
        };
        let (before, after) =
            self.landmarks.split_at(self.landmarks.partition_point(|&(other, _)| other < line));
        before.iter().rev().find_map(decides) == Some(true) || after.iter().find_map(decides) == Some(true)
    }
}

fn read(robots: &Robots, dialect: Dialect) -> Reading<'_> {
    let mut reading =
        Reading { audiences: Vec::new(), by_group: vec![Vec::new(); robots.outline(dialect).groups().len()] };
    for (at, audience) in audiences(robots, dialect).into_iter().enumerate() {
        audience.groups.iter().for_each(|mention| reading.by_group[mention.group as usize].push(at));
        reading.audiences.push((audience, OnceCell::new(), OnceCell::new()));
    }
    reading
}

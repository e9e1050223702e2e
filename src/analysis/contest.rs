//! Finds the winners of a path for a proof, and counts what that costs.

use super::side::Side;
use crate::bytes::Window;
use crate::matcher::{Interest, Listener, Pattern, Priority};

/// A contest that has cost this many steps ends as soon as its verdicts are certain.
const THOROUGH_STEPS: i64 = 500;

struct Contest<'a> {
    /// Sides of one set. The first has every line that the second has.
    sides: [&'a Side<'a>; 2],
    best: [Priority; 2],
    steps: i64,
}

/// The winner in each side. In a costly contest it may be a weaker match that gives the same verdict.
pub fn winners(sides: [&Side; 2], path: Window, budget: &mut i64) -> [Priority; 2] {
    let mut run = |sides| {
        let mut contest = Contest { sides, best: [Priority::NONE; 2], steps: 0 };
        sides[0].set.each_match(path, &mut contest);
        *budget -= contest.steps;
        contest.best
    };
    if std::ptr::eq(sides[0].set, sides[1].set) { run(sides) } else { sides.map(|side| run([side; 2])[0]) }
}

impl Listener for Contest<'_> {
    fn interest(&mut self, rule: Priority, line: u32, pattern: Pattern) -> Interest {
        let ([side, _], [_, weaker]) = (self.sides, self.best);
        if self.steps > THOROUGH_STEPS && side.settles(weaker) {
            return Interest::Stop;
        }
        self.steps += 1;
        if rule <= weaker || !side.has(line) {
            return Interest::Skip;
        }
        self.steps += 3 + (pattern.text.len() - pattern.head) as i64;
        Interest::Try
    }

    fn found(&mut self, rule: Priority) {
        for (best, side) in self.best.iter_mut().zip(self.sides) {
            if rule > *best && side.has(side.set.line(rule)) {
                *best = rule;
            }
        }
    }
}

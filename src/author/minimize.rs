//! Drops the rules that decide nothing.

use std::cell::Cell;

use crate::Robots;
use crate::analysis::Sweep;
use crate::lint::{Edit, keeps_cuts, removal};
use crate::syntax::Line;
use crate::syntax::ignore::Ignores;

/// Removes each rule that is proved to change no verdict, for any crawler in any dialect. A rule with an
/// ignore comment stays. The result has the file's own encoding.
pub fn minimize(robots: &Robots) -> Vec<u8> {
    let gave_up = Cell::new(false);
    super::settle(robots, |robots| {
        if gave_up.get() {
            return Vec::new();
        }
        let (outline, ignores) = (robots.outline(crate::Dialect::STANDARD), Ignores::of(robots.source()));
        let can_go =
            |line: &Line| outline.group_of_rule(line.number).is_some() && !ignores.covers(line.number);
        let rules: Vec<Line> = robots.source().lines().filter(can_go).collect();
        let mut sweep = Sweep::new(robots, robots.source().lines());
        let mut gone = vec![false; robots.source().lines().count() + 1];
        let mut edits = Vec::new();
        // From the end, so that of two equal rules the first stays.
        for line in rules.iter().rev() {
            let edit = Edit::new(removal(line), "");
            if keeps_cuts(robots.source(), line, &edit) && sweep.replacement(line.number, &gone).is_some() {
                gone[line.number as usize] = true;
                edits.push(edit);
            }
        }
        // Each round has a new budget, so one that used it up must have shrunk the file to earn another.
        gave_up.set(sweep.is_spent() && edits.len() < rules.len() / 4);
        edits.reverse();
        edits
    })
}

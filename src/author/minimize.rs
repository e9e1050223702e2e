//! Drops the rules that decide nothing.

use crate::Robots;
use crate::analysis::Sweep;
use crate::lint::{Edit, keeps_cuts, removal};
use crate::syntax::Line;

/// Removes each rule that is proved to change no verdict, for any crawler in any dialect. The result has
/// the file's own encoding.
pub fn minimize(robots: &Robots) -> Vec<u8> {
    super::settle(robots, |robots| {
        let is_rule =
            |line: &Line| robots.outline(crate::Dialect::STANDARD).group_of_rule(line.number).is_some();
        let rules: Vec<Line> = robots.source().lines().filter(is_rule).collect();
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
        edits.reverse();
        edits
    })
}

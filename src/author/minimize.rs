//! Drops the rules that decide nothing.

use crate::Robots;
use crate::analysis::Sweep;
use crate::lint::{Edit, keeps_cuts, removal};
use crate::syntax::Line;

/// Removes each rule that is proved to change no verdict, for any crawler in any dialect. The result has
/// the file's own encoding.
pub fn minimize(robots: &Robots) -> Vec<u8> {
    super::settle(robots, |robots| {
        let lines: Vec<Line> = robots.source().lines().collect();
        let (mut sweep, mut gone) = (Sweep::new(robots, &lines), vec![false; lines.len() + 1]);
        let mut edits = Vec::new();
        // From the end, so that of two equal rules the first stays.
        for line in lines
            .iter()
            .rev()
            .filter(|line| robots.outline(crate::Dialect::STANDARD).group_of_rule(line.number).is_some())
        {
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

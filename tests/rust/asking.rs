//! The two ways in which a rule set is searched, reached as a user reaches them.

use robotlens::{Agent, Robots, Rules};

/// Rules that were never asked, which scan, and rules asked often enough to have an index.
/// A unit test of `RuleSet` holds both to that.
pub fn scanned_and_indexed(robots: &Robots, agent: &Agent) -> [Rules; 2] {
    let indexed = robots.rules(agent);
    for _ in 0..40 {
        indexed.check("/").unwrap();
    }
    [robots.rules(agent), indexed]
}

//! The same rule twice for one crawler. The second adds nothing.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /cart
//! Disallow: /cart
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! Disallow: /Cart
//! ```

use super::{Context, Report};

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    for twins in context.twins().iter().filter(|twins| twins.alike) {
        let [first, again] = twins.lines.map(|line| context.line(line));
        let message = format!("This rule repeats line {}, so it adds nothing.", first.number);
        report.add(again.content, message)?.remove(again, twins.later_can_go);
    }
    Some(())
}

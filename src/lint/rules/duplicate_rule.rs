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

use super::{Context, Full, Report};
use crate::lint::Safety;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for twins in context.twins().iter().filter(|twins| twins.alike) {
        let [first, again] = twins.lines.map(|line| context.line(line));
        let message = format!("This rule repeats line {}, so it adds nothing.", first.number);
        report
            .add(again.content, message)?
            .remove(again, Safety::safe_if(twins.later_can_go))
            .deletes_repeat();
    }
    Ok(())
}

//! `Allow` and `Disallow` of one pattern for one crawler, also across groups that it merges. Allow wins a tie
//! (RFC 9309, 2.2.2), so the `Disallow` does nothing.
//!
//! ```robots,bad
//! User-agent: *
//! Allow: /cart
//!
//! User-agent: *
//! Disallow: /cart
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Allow: /cart$
//! Disallow: /cart
//! ```

use super::{Context, Full, Report};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for twins in context.twins().iter().filter(|twins| !twins.alike) {
        let [first, again] = twins.lines.map(|line| context.line(line));
        let message = format!(
            "Line {} says the opposite of this rule. Allow wins a tie, so crawlers may fetch these paths. Remove one of the two.",
            first.number
        );
        report.add(again.content, message)?;
    }
    Ok(())
}

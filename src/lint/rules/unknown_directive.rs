//! A directive that robotlens does not know. Crawlers skip what they do not know (RFC 9309, 2.2.4). If one
//! of yours reads it, list it in `knownDirectives`.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /cart
//! Revisit-after: 7 days
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! Content-Signal: ai-train=no
//! ```

use super::{Context, Full, Report};
use crate::lint::shape::Shape;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (line, shape) in context.odd_lines() {
        if let (Shape::Unknown, Some(directive)) = (shape, line.directive)
            && !context.is_known(directive.name)
        {
            let name = quote(context.get(directive.name));
            let message =
                format!("{name} is not a directive that the major crawlers know, so they skip this line.");
            // Some crawler may read it, so `fix` leaves it alone.
            report.add(directive.name, message)?;
        }
    }
    Ok(())
}

//! A rule above the first `User-agent` line. It addresses nobody, so crawlers ignore it (RFC 9309, 2.2.2).
//!
//! ```robots,bad
//! Disallow: /cart
//! ```
//!
//! ```robots,good
//! Sitemap: https://example.com/sitemap.xml
//! User-agent: *
//! Disallow: /cart
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::syntax::Span;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let stray =
        context.outline().preamble().iter().filter(|entry| entry.key.is_rule() && !entry.value.is_empty());
    let Some(first) = stray.clone().next() else { return Ok(()) };
    let first = Span::at(context.line(first.line).text.start);
    for rule in stray {
        let message = "Crawlers ignore this rule, because no \"User-agent\" line that they can read stands above it. Add \"User-agent: *\", or move it into a group.";
        report.add(rule.span(), message.into())?.fix(
            "Add \"User-agent: *\"",
            Safety::Unsafe,
            first,
            &format!("User-agent: *{}", context.newline()),
        );
    }
    Ok(())
}

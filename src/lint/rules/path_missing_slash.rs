//! A pattern that starts with neither `/` nor `*`. Matching starts at the path's first character (RFC 9309,
//! 2.2.2), which is always `/`, so the rule does nothing.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: admin/
//! Disallow: ?sort=
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /admin/
//! Disallow: *?sort=
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::syntax::Span;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (rule, value) in context.unusual_rules() {
        if b"/*".contains(&value[0]) || report.is_explained(rule.line) {
            continue;
        }
        // These belong further along a path.
        let start = if b"?&.=;".contains(&value[0]) { "/*" } else { "/" };
        let message = format!(
            "This rule matches nothing, because every path starts with \"/\". Write {}.",
            quote([start.as_bytes(), value].concat())
        );
        report.add(rule.value, message)?.fix(
            &format!("Start it with \"{start}\""),
            Safety::Unsafe,
            Span::at(rule.value.start),
            start,
        );
    }
    Ok(())
}

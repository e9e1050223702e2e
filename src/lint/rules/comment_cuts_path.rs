//! A `#` inside a pattern. It starts a comment (RFC 9309, 2.2.3), so the rule is only what stands before it.
//! Crawlers never send a fragment, so no rule can block one.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /#top
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart # top secret
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for line in &context.lines {
        let (Some(comment), Some(rule)) = (line.comment, line.directive) else { continue };
        let is_note = matches!(context.get(comment), [b'#', b' ' | b'\t', ..]);
        if rule.key.is_rule() && !rule.value.is_empty() && comment.start == rule.value.end && !is_note {
            let value = context.get(rule.value);
            let extent = if matches!(value, b"/" | b"/*" | b"*") { ", which is the whole site" } else { "" };
            let message = format!(
                "\"#\" starts a comment, so crawlers read this rule as {}{extent}. They never fetch fragments. Remove the rule, or put a space before a real comment.",
                quote(value)
            );
            report.add(comment, message)?.comment_out(&line, Safety::Unsafe);
        }
    }
    Ok(())
}

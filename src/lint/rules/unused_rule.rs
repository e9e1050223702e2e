//! A rule that matches none of the given URLs. It may be stale or mistyped, or the list may simply lack such
//! pages, as a sitemap should. So it is off by default.
//!
//! ```robots,urls
//! /cart
//! ```
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /Cart
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! ```

use super::{Context, Full, Report};
use crate::Dialect;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let Some(urls) = context.urls else { return Ok(()) };
    let paths = urls.paths(Dialect::STANDARD.choices().escaping);
    let mut groups = context.outline().mentions.clone();
    groups.dedup_by_key(|mention| mention.group);
    let set = context.robots.compile(Dialect::STANDARD, &groups, None);
    for (rule, _) in set.rules.iter().zip(paths.count_matches(&set)).filter(|(_, matches)| *matches == 0) {
        report.add(
            context.line(rule.line).content,
            "This rule matches none of the listed URLs. It may be mistyped, or no longer needed.".into(),
        )?;
    }
    Ok(())
}

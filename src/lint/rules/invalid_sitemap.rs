//! A `Sitemap` value that is not one whole address. Google's documentation requires the scheme and host.
//!
//! ```robots,bad
//! Sitemap: /sitemap.xml
//! ```
//!
//! ```robots,good
//! Sitemap: https://example.com/sitemap.xml
//! ```

use super::{Context, Full, Report};
use crate::bytes::{contains_ignore_case, starts_with_ignore_case};
use crate::syntax::Key;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for entry in context.outline().entries().iter().filter(|entry| entry.key == Key::Sitemap) {
        let value = context.get(entry.value);
        let is_web =
            starts_with_ignore_case(value, b"http://") || starts_with_ignore_case(value, b"https://");
        let message = if !is_web || context.robots.value(entry).is_none() {
            "Crawlers need a sitemap's whole address, such as \"https://example.com/sitemap.xml\", and may skip this one."
        } else if contains_ignore_case(value, b" http") || contains_ignore_case(value, b",http") {
            "Crawlers read this as one address. Give each sitemap a \"Sitemap:\" line of its own."
        } else {
            continue;
        };
        if !report.is_explained(entry.line) {
            report.add(if value.is_empty() { entry.span() } else { entry.value }, message.into())?;
        }
    }
    Ok(())
}

//! A value that does not fit its directive: `Crawl-delay`, `Clean-param`, `Request-rate`, `Visit-time`,
//! `Content-Signal`, `Content-Usage` or `License`. Crawlers that read the directive may skip or misread it.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /cart
//! Crawl-delay: 10s
//! Content-Signal: ai-train=never
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! Crawl-delay: 0.5
//! Content-Signal: search=yes, ai-train=no, use=reference
//! ```

use super::{Context, Full, Report};
use crate::bytes::starts_with_ignore_case;
use crate::syntax::{Key, Preferences, Value};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for entry in context.outline().entries() {
        let form = match entry.key {
            Key::CrawlDelay => "a number of seconds, such as \"10\" or \"0.5\"",
            Key::CleanParam => {
                "parameters joined by \"&\" and then perhaps a path, such as \"ref&sid /forum/\""
            }
            Key::RequestRate => "requests per period, such as \"1/5\" or \"10/1m 1800-1900\"",
            Key::VisitTime => "hours in the form \"0400-0845\"",
            Key::ContentSignal => "search, ai-input or ai-train, each with \"=yes\" or \"=no\"",
            Key::ContentUsage => "search, ai-use or train-ai in lower case, each with \"=y\" or \"=n\"",
            Key::License => "the whole address of a licence",
            _ => continue,
        };
        let value = context.get(entry.value);
        // Readers pass over a member that they do not know, so each must be looked at.
        let states_something = |member: &[u8]| {
            let member = member.trim_ascii();
            let stated = matches!(Value::parse(entry.key, member), Some(Value::Usage { preferences, .. }) if preferences != Preferences::default());
            stated || (entry.key == Key::ContentSignal && starts_with_ignore_case(member, b"use="))
        };
        let fits = match context.robots.value(entry) {
            Some(Value::Usage { .. }) => value.split(|&byte| byte == b',').all(states_something),
            parsed => parsed.is_some(),
        };
        if !fits && !report.is_explained(entry.line) {
            let message =
                format!("Crawlers may skip or misread this value. \"{}\" takes {form}.", entry.key.name());
            report.add(if value.is_empty() { entry.span() } else { entry.value }, message)?;
        }
    }
    Ok(())
}

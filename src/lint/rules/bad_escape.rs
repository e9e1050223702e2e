//! A `%` without two hex digits. In an address, a percent sign is written `%25` (RFC 3986, 2.4), so the rule
//! misses it. A pattern that stops inside an escape, to catch any escape, is not reported.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /sale/50%off
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /sale/50%25off
//! Disallow: /*%
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::matcher::normalize::unescape;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (rule, value) in context.unusual_rules() {
        let is_bad = |&at: &usize| {
            let rest = &value[at + 1..];
            let digits = usize::from(rest.first().is_some_and(u8::is_ascii_hexdigit));
            let stops = matches!(rest[digits..], [] | [b'*', ..])
                && !value[..at].last().is_some_and(u8::is_ascii_digit);
            unescape(&value[at..]).is_none() && !stops
        };
        let mut signs = (0..value.len()).filter(|&at| value[at] == b'%');
        if let Some(at) = signs.find(is_bad).filter(|_| !report.is_explained(rule.line)) {
            let message = "In an address, \"%\" is followed by two hex digits, so this rule probably matches nothing. Write a percent sign as \"%25\".";
            let span = rule.value.part(at..at + 1);
            report.add(span, message.into())?.fix("Write it as \"%25\"", Safety::Unsafe, span, "%25");
        }
    }
    Ok(())
}

//! A whole address, or a host, in a rule. Rules are matched against the path alone (RFC 9309, 2.2.2), so it does nothing.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: https://example.com/cart
//! Disallow: cdn.example.net/
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /out?to=https://
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::vetting::{leading_host, web_scheme};
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (rule, value) in context.unusual_rules() {
        let scheme = web_scheme(value);
        let message = match (scheme, leading_host(value)) {
            _ if report.is_explained(rule.line) => continue,
            (Some(_), _) => "This rule matches nothing, because crawlers compare only the path. Leave out the scheme and host. Another host needs a robots.txt of its own.".into(),
            (None, Some(len)) => format!(
                "This rule matches nothing, because {} is a host, and crawlers compare only the path. Leave out this site's host. Another host needs a robots.txt of its own.",
                quote(&value[..len])
            ),
            (None, None) => continue,
        };
        report.add(rule.value, message)?;
        let start = scheme.unwrap_or(0);
        let host = value[start..].iter().position(|&byte| byte == b'/').map(|len| start + len);
        // A bare host is usually another site, and `/` would block this one.
        if let Some(host) = host.filter(|&host| value[host + 1..].iter().any(|&byte| byte != b'*')) {
            report.fix("Keep only the path", Safety::Unsafe, rule.value.part(0..host), "");
        }
    }
    Ok(())
}

//! A whole address in a rule. Rules are matched against the path alone (RFC 9309, 2.2.2), so it does nothing.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: https://example.com/cart
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /out?to=https://
//! ```

use super::{Context, Full, Report};
use crate::bytes::starts_with_ignore_case;
use crate::lint::Safety;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (rule, value) in context.unusual_rules() {
        let Some(scheme) = ["http://", "https://"]
            .into_iter()
            .find(|scheme| starts_with_ignore_case(value, scheme.as_bytes()))
        else {
            continue;
        };
        let message = "This rule matches nothing, because crawlers compare only the path. Leave out the scheme and host. Another host needs a robots.txt of its own.";
        report.add(rule.value, message.into())?;
        let host = value[scheme.len()..].iter().position(|&byte| byte == b'/').map(|len| scheme.len() + len);
        // A bare host is usually another site, and `/` would block this one.
        if let Some(host) = host.filter(|&host| value[host + 1..].iter().any(|&byte| byte != b'*')) {
            report.fix("Keep only the path", Safety::Unsafe, rule.value.part(0..host), "");
        }
    }
    Ok(())
}

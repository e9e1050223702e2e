//! A rule that points at backups, secrets or configuration. The file is public and is no access control
//! (RFC 9309, 3), so the rule only tells attackers where to look.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /backups/
//! Disallow: /.env
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! Disallow: /secretary/
//! ```

use super::{Context, Full, Report};
use crate::bytes::eq_ignore_case;
use crate::syntax::Key;

const NAMES: [&str; 11] = [
    "backup",
    "backups",
    "secret",
    "secrets",
    "config",
    "credentials",
    "phpmyadmin",
    ".git",
    ".svn",
    ".env",
    ".htpasswd",
];
const FILES: [&str; 7] = [".sql", ".bak", ".pem", ".env", "config.php", "config.json", "configuration.php"];

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for rule in context.outline().entries().iter().filter(|entry| entry.key == Key::Disallow) {
        let is_sensitive = |segment: &[u8]| {
            let ends = |file: &&str| {
                segment
                    .len()
                    .checked_sub(file.len())
                    .is_some_and(|at| eq_ignore_case(&segment[at..], file.as_bytes()))
            };
            NAMES.iter().any(|name| name.len() == segment.len() && eq_ignore_case(segment, name.as_bytes()))
                || (segment.contains(&b'.') && FILES.iter().any(ends))
        };
        if context.get(rule.value).split(|byte| b"/*$".contains(byte)).any(is_sensitive) {
            let message = "Anyone can read robots.txt, and it protects nothing. If this path is private, require a login or take it off the server.";
            report.add(rule.value, message.into())?;
        }
    }
    Ok(())
}

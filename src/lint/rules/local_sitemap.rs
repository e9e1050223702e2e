//! A `Sitemap` on `localhost` or a private network, usually left by a development setting. No search engine can
//! reach it.
//!
//! ```robots,bad
//! Sitemap: http://localhost:3000/sitemap.xml
//! ```
//!
//! ```robots,good
//! Sitemap: https://example.com/sitemap.xml
//! ```

use super::{Context, Full, Report};
use crate::syntax::Key;
use crate::vetting::{authority, is_ipv4};
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for entry in context.outline().entries().iter().filter(|entry| entry.key == Key::Sitemap) {
        let host = authority(context.get(entry.value)).filter(|host| is_local(host));
        if let Some(host) = host.filter(|_| !report.is_explained(entry.line)) {
            let message = format!(
                "Search engines cannot reach {}, which is a local address. Write the site's public address.",
                quote(host)
            );
            report.add(entry.value, message)?;
        }
    }
    Ok(())
}

fn is_local(authority: &[u8]) -> bool {
    let host = authority.split(|&byte| byte == b':').next().unwrap_or_default().to_ascii_lowercase();
    let labels: Vec<_> = host.split(|&byte| byte == b'.').collect();
    match labels[..] {
        [.., b"localhost"] | [_, .., b"local" | b"internal" | b"test"] => true,
        [b"0" | b"10" | b"127", ..]
        | [b"192", b"168", ..]
        | [b"169", b"254", ..]
        | [b"172", [b'1', b'6'..=b'9'] | [b'2', _] | [b'3', b'0' | b'1'], ..] => is_ipv4(&host),
        _ => authority.starts_with(b"[::1]"),
    }
}

//! A `Sitemap` whose path the file itself blocks for Googlebot, which does not fetch a blocked sitemap. A sitemap
//! on another host answers to that host's file, so it is not reported when the site's address is known.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /*.xml$
//!
//! Sitemap: https://example.com/sitemap.xml
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /*.xml$
//! Allow: /sitemap.xml
//!
//! Sitemap: https://example.com/sitemap.xml
//! ```

use super::{Context, Full, Report};
use crate::bytes::Window;
use crate::syntax::Key;
use crate::vetting::web_scheme;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let [(name, set), _] = context.search_engines();
    // `blocks-everything` speaks for a closed site.
    if set.blanket().is_some() {
        return Ok(());
    }
    let site = context.urls.map_or(context.robots.site(), |urls| urls.site());
    let (mut copy, mut scratch) = (Vec::new(), Vec::new());
    for entry in context.outline().entries().iter().filter(|entry| entry.key == Key::Sitemap) {
        let url = context.get(entry.value);
        if web_scheme(url).is_none() || report.is_explained(entry.line) {
            continue;
        }
        let escaping = set.dialect.choices().escaping;
        let Ok(path) = site.path(Window::copy(url, &mut copy), escaping, &mut scratch) else { continue };
        let winner = set.decide(path);
        if !winner.allows() {
            let message = format!(
                "Line {} blocks this path. If the sitemap is on this site, {name} does not fetch it. Narrow that rule, or add an Allow rule for the sitemap.",
                set.line(winner)
            );
            report.add(entry.value, message)?;
        }
    }
    Ok(())
}

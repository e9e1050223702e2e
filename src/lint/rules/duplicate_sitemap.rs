//! A sitemap that is listed twice. `Sitemap` lines hold for every crawler wherever they stand, so once is enough.
//!
//! ```robots,bad
//! Sitemap: https://example.com/sitemap.xml
//! Sitemap: https://example.com/sitemap.xml
//! ```
//!
//! ```robots,good
//! Sitemap: https://example.com/sitemap.xml
//! Sitemap: https://example.com/news.xml
//! ```

use super::{Context, Report};
use crate::analysis::Ids;
use crate::syntax::Key;

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    let sitemaps = context
        .outline()
        .entries()
        .iter()
        .filter(|entry| entry.key == Key::Sitemap && !entry.value.is_empty());
    let (mut ids, mut firsts) = (Ids::new(sitemaps.clone().count()), Vec::new());
    for entry in sitemaps {
        match ids.of(&[context.get(entry.value)]) {
            (_, true) => firsts.push(entry.line),
            (id, false) => {
                let message = format!("Line {} already lists this sitemap, for every crawler.", firsts[id]);
                report.add(entry.value, message)?.remove(context.line(entry.line), true);
            }
        }
    }
    Some(())
}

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

use foldhash::HashMap;

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::syntax::Key;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let sitemaps = context
        .outline()
        .entries()
        .iter()
        .filter(|entry| entry.key == Key::Sitemap && !entry.value.is_empty());
    let mut firsts = HashMap::default();
    for entry in sitemaps {
        let first = *firsts.entry(context.get(entry.value)).or_insert(entry.line);
        if first != entry.line {
            let message = format!("Line {first} already lists this sitemap, for every crawler.");
            report.add(entry.value, message)?.remove(context.line(entry.line), Safety::Safe);
        }
    }
    Ok(())
}

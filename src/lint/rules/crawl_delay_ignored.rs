//! A `Crawl-delay` addressed by name to a crawler whose operator says that it ignores the directive, as Google
//! does.
//!
//! ```robots,bad
//! User-agent: Googlebot
//! Disallow:
//! Crawl-delay: 10
//! ```
//!
//! ```robots,good
//! User-agent: bingbot
//! Disallow:
//! Crawl-delay: 10
//! ```

use super::{Context, Full, Report};
use crate::syntax::Key;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let (mut agents, mut ignoring, mut naming) = (context.agents.iter(), None, false);
    for entry in context.outline().entries() {
        if entry.key == Key::UserAgent {
            let crawler = agents
                .next()
                .and_then(|agent| agent.crawler)
                .filter(|crawler| crawler.crawl_delay == Some(false));
            ignoring = ignoring.filter(|_| naming).or(crawler);
        } else if let (Key::CrawlDelay, Some(crawler)) = (entry.key, ignoring) {
            let message = format!(
                "{} ignores Crawl-delay. To slow it down, answer with status 429 or 503.",
                crawler.name
            );
            report.add(entry.span(), message)?;
        }
        naming = entry.key == Key::UserAgent;
    }
    Ok(())
}

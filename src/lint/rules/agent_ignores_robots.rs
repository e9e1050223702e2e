//! A group for a crawler that, by its operator's word or by report, does not obey robots.txt. Only the server
//! can refuse it: see `serverRules`. A file that names every known crawler with the same purpose, as a preset of
//! `generate` does, states a policy and is not reported.
//!
//! ```robots,bad
//! User-agent: Bytespider
//! Disallow: /
//! ```
//!
//! ```robots,good
//! User-agent: GPTBot
//! Disallow: /
//! ```

use super::{Context, Full, Report};
use crate::{CRAWLERS, Obeys};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let named = context.known_names();
    let mut whole_purposes = Vec::new();
    for agent in &context.agents {
        let ignoring = agent.crawler.filter(|crawler| crawler.obeys == Obeys::No);
        if let Some(crawler) = ignoring.filter(|crawler| !whole_purposes.contains(&crawler.purpose)) {
            if CRAWLERS.iter().all(|peer| peer.purpose != crawler.purpose || named.contains(&peer.name)) {
                whole_purposes.push(crawler.purpose);
                continue;
            }
            let message = format!(
                "{} is known not to obey robots.txt. To keep it out, refuse it with server rules.",
                crawler.name
            );
            report.add(agent.entry.value, message)?;
        }
    }
    Ok(())
}

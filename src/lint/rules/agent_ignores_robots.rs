//! A group for a crawler that, by its operator's word or by report, does not obey robots.txt. Only the server
//! can refuse it: see `serverRules`.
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
use crate::Obeys;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for agent in &context.agents {
        if let Some(crawler) = agent.crawler.filter(|crawler| crawler.obeys == Obeys::No) {
            let message = format!(
                "{} is known not to obey robots.txt. To keep it out, refuse it with server rules.",
                crawler.name
            );
            report.add(agent.entry.value, message)?;
        }
    }
    Ok(())
}

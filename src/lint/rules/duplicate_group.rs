//! One name in several groups. Crawlers merge them (RFC 9309, 2.2.1), but people read only one, and Yahoo's
//! Slurp takes only the first.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /cart
//!
//! User-agent: *
//! Disallow: /drafts
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! Disallow: /drafts
//! ```

use foldhash::HashMap;

use super::{Context, Full, Report};
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let mut firsts = HashMap::with_capacity_and_hasher(context.agents.len(), Default::default());
    for agent in context.agents.iter().filter(|agent| !agent.name.is_empty()) {
        let first = *firsts.entry(agent.name.to_ascii_lowercase()).or_insert(agent);
        if first.group != agent.group {
            let message = format!(
                "{} already has a group, on line {}. Crawlers merge the two. One group is easier to read.",
                quote(agent.name),
                first.entry.line
            );
            report.add(agent.entry.value, message)?;
        }
    }
    Ok(())
}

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

use super::{Context, Report};
use crate::analysis::Ids;
use crate::words::quote;

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    let (mut ids, mut firsts) = (Ids::new(context.agents.len()), Vec::new());
    for agent in context.agents.iter().filter(|agent| !agent.name.is_empty()) {
        let (id, is_new) = ids.of(&[&agent.name.to_ascii_lowercase()]);
        firsts.extend(is_new.then_some(agent));
        if firsts[id].group != agent.group {
            let message = format!(
                "{} already has a group, on line {}. Crawlers merge the two. One group is easier to read.",
                quote(agent.name),
                firsts[id].entry.line
            );
            report.add(agent.entry.value, message)?;
        }
    }
    Some(())
}

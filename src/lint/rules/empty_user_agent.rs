//! A `User-agent` line with no name. It addresses nobody, and still starts a group (RFC 9309, 2.2.1).
//!
//! ```robots,bad
//! User-agent:
//! Disallow: /cart
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for agent in context.agents.iter().filter(|agent| agent.name.is_empty()) {
        let message = "This line names no crawler, so it applies the rules below to nobody. Write a name, or \"*\" for all crawlers.";
        report.add(agent.entry.span(), message.into())?;
        // Among other names it is a leftover, and `*` would hand their rules to everyone.
        let is_alone = context
            .outline()
            .group(agent.group)
            .iter()
            .filter(|entry| entry.key == agent.entry.key)
            .nth(1)
            .is_none();
        if is_alone {
            report.fix("Address all crawlers", Safety::Unsafe, agent.entry.value, " *");
        }
    }
    Ok(())
}

//! A name that is one slip away from a well-known crawler's. Names must match whole (RFC 9309, 2.2.1), so that
//! crawler ignores the group.
//!
//! ```robots,bad
//! User-agent: Goglebot
//! Disallow: /cart
//! ```
//!
//! ```robots,good
//! User-agent: googlebot
//! User-agent: Gigabot
//! Disallow: /cart
//! ```

use super::{Context, Full, Report};
use crate::Dialect;
use crate::lint::Safety;
use crate::lint::spelling::near_crawler;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for agent in context.agents.iter().filter(|agent| agent.crawler.is_none()) {
        let meant = near_crawler(agent.name);
        let Some(meant) = meant.filter(|_| !report.is_explained(agent.entry.line)) else { continue };
        let dialect = crate::Agent::new(meant.name).dialect();
        if Dialect::names(dialect, agent.name)
            .iter()
            .all(|name| !crate::bytes::eq_ignore_case(name, meant.name.as_bytes()))
        {
            let message = format!(
                "{0} does not answer to {1}, so it ignores this group. Write \"{0}\".",
                meant.name,
                quote(agent.name)
            );
            report.add(agent.entry.value, message)?.fix(
                &format!("Change it to \"{}\"", meant.name),
                Safety::Unsafe,
                agent.entry.value,
                meant.name,
            );
        }
    }
    Ok(())
}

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
use crate::lint::Safety;
use crate::lint::spelling::{is_within, skeleton};
use crate::wording::quote;
use crate::{CRAWLERS, Dialect};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for agent in
        context.agents.iter().filter(|agent| agent.crawler.is_none() && (6..40).contains(&agent.name.len()))
    {
        // Short names, and those of one family, differ by a letter on purpose.
        let is_near = |name: &str| {
            name.len().abs_diff(agent.name.len()) <= 2
                && name.as_bytes()[0].eq_ignore_ascii_case(&agent.name[0])
                && ((name.len() >= 7
                    && !name.starts_with("SemrushBot-")
                    && is_within(agent.name, name.as_bytes(), 1))
                    || skeleton(name.as_bytes()) == skeleton(agent.name))
        };
        let meant = CRAWLERS.iter().find(|crawler| crawler.docs.is_some() && is_near(crawler.name));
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

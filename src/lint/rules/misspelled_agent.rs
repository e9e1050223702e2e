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
use crate::{CRAWLERS, Crawler, Dialect};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for agent in
        context.agents.iter().filter(|agent| agent.crawler.is_none() && (5..40).contains(&agent.name.len()))
    {
        let meant = CRAWLERS.iter().find(|crawler| crawler.docs.is_some() && is_slip(agent.name, crawler));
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

/// Short names, those of one family and those with another first letter differ by a letter on purpose. A
/// major crawler's name is typed so often that less doubt is due.
fn is_slip(typed: &[u8], crawler: &Crawler) -> bool {
    let name = crawler.name.as_bytes();
    if name.len().abs_diff(typed.len()) > 2 {
        return false;
    }
    let starts_alike = name[0].eq_ignore_ascii_case(&typed[0]) || (crawler.major && typed.len() < name.len());
    let is_distinct = name.len() >= if crawler.major { 6 } else { 7 } && !name.starts_with(b"SemrushBot-");
    starts_alike && ((is_distinct && is_within(typed, name, 1)) || skeleton(name) == skeleton(typed))
}

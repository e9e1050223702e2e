//! Googlebot or bingbot can fetch nothing, so the site drops out of their search results. This is how a
//! staging site's file looks when it reaches production. If it is meant, switch the rule off.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /
//! ```
//!
//! ```robots,good
//! User-agent: GPTBot
//! Disallow: /
//! ```

use super::{Context, Full, Report};
use crate::wording::list;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let blocked: Vec<_> = context
        .search_engines()
        .iter()
        .filter_map(|(name, set)| Some((*name, set.blanket()?.line)))
        .collect();
    for same_line in blocked.chunk_by(|a, b| a.1 == b.1) {
        let names: Vec<_> = same_line.iter().map(|(name, _)| name).collect();
        let message = format!(
            "{} can fetch nothing at all, so the site will drop out of search. If that is not meant, remove or narrow this rule.",
            list(&names)
        );
        report.add(context.line(same_line[0].1).content, message)?;
    }
    Ok(())
}

//! A name that its operator no longer lists. The successor may or may not honour rules written for it. A file
//! that names the successor too is not reported.
//!
//! ```robots,bad
//! User-agent: anthropic-ai
//! Disallow: /
//! ```
//!
//! ```robots,good
//! User-agent: anthropic-ai
//! User-agent: ClaudeBot
//! Disallow: /
//! ```

use super::{Context, Full, Report};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let named = context.known_names();
    for agent in &context.agents {
        let Some((name, Some(successor))) = agent.crawler.map(|crawler| (crawler.name, crawler.successor))
        else {
            continue;
        };
        if named.contains(&successor) {
            continue;
        }
        report
            .add(
                agent.entry.value,
                format!("\"{name}\" is a retired name. Its successor is \"{successor}\"."),
            )?
            .add_lines(
                &format!("Add \"{successor}\""),
                agent.entry.line,
                &format!("User-agent: {successor}"),
            );
    }
    Ok(())
}

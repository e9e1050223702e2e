//! A name that its operator no longer lists. The successor may or may not honour rules written for it.
//!
//! ```robots,bad
//! User-agent: anthropic-ai
//! Disallow: /
//! ```
//!
//! ```robots,good
//! User-agent: ClaudeBot
//! Disallow: /
//! ```

use super::{Context, Full, Report};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for agent in &context.agents {
        let Some((name, Some(successor))) = agent.crawler.map(|crawler| (crawler.name, crawler.successor))
        else {
            continue;
        };
        report.add(
            agent.entry.value,
            format!("\"{name}\" is a retired name. Its successor is \"{successor}\"."),
        )?;
        if context.outline().mentions_of(context.source, [successor.as_bytes(), b""]).is_empty() {
            report.add_lines(
                &format!("Add \"{successor}\""),
                agent.entry.line,
                &format!("User-agent: {successor}"),
            );
        }
    }
    Ok(())
}

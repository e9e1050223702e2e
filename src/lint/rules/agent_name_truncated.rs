//! A `User-agent` value that is more than a name: a version, a list, a wildcard or a whole header. Google's
//! parser reads only up to the first character that is not a letter, `_` or `-`, and Yandex's wants the
//! exact name, or that and `/3.0`. Real names with digits or spaces are not reported.
//!
//! ```robots,bad
//! User-agent: Googlebot/2.1
//! User-agent: GPTBot, CCBot
//! Disallow: /cart
//! ```
//!
//! ```robots,good
//! User-agent: MJ12bot
//! User-agent: Yahoo! Slurp
//! User-agent: Screaming Frog SEO Spider
//! Disallow: /cart
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::wording::quote;
use crate::{Agent, Crawler, Dialect};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for agent in context.agents.iter().filter(|agent| agent.crawler.is_none() && agent.name != b"*") {
        let (value, text) = (agent.entry.value, context.source.text(agent.entry.value));
        let token = Dialect::STANDARD.names(agent.name)[0];
        let Some(&next) = agent.name.get(token.len()).filter(|_| !report.is_explained(agent.entry.line))
        else {
            continue;
        };
        let in_header = Agent::new(&text);
        let has = |byte| agent.name.contains(&byte);
        let (advice, names): (_, Vec<&str>) = if text.starts_with("Mozilla/") || (has(b'/') && has(b'(')) {
            (
                "Write the crawler's name, not its whole header",
                Vec::from_iter(Some(in_header.name()).filter(|&name| name != "*")),
            )
        } else if has(b',') {
            (
                "Give each name a line of its own",
                text.split(',').map(str::trim_ascii).filter(|name| !name.is_empty()).collect(),
            )
        } else if has(b'*') {
            (
                "Names have no wildcards",
                Vec::from_iter(text.get(..token.len()).filter(|name| !name.is_empty())),
            )
        } else if next == b'/' || Crawler::named(token).is_some_and(|crawler| crawler.docs.is_some()) {
            ("Write only the name", Vec::from_iter(text.get(..token.len()).filter(|name| !name.is_empty())))
        } else {
            continue;
        };
        let read = if token.is_empty() { "no name here".into() } else { format!("only {}", quote(token)) };
        report.add(
            value,
            format!("Most crawlers read {read}, and strict ones do not recognise the line. {advice}."),
        )?;
        if !names.is_empty() {
            let title = if names.len() > 1 {
                "Split the list".into()
            } else {
                format!("Change it to {}", quote(names[0]))
            };
            report.fix(
                &title,
                Safety::Unsafe,
                value,
                &names.join(&format!("{}User-agent: ", context.newline())),
            );
        }
    }
    Ok(())
}

//! `User-agent` lines that are followed only by `Crawl-delay`, `Sitemap` or the like. Only `Allow` or
//! `Disallow` ends a run of names (RFC 9309, 2.2.4), so these crawlers also take the next group's rules. It is
//! an error if those block everything, and otherwise a warning. End the group with an empty `Disallow:`.
//!
//! ```robots,bad
//! User-agent: bingbot
//! Crawl-delay: 5
//!
//! User-agent: BadBot
//! Disallow: /
//! ```
//!
//! ```robots,good
//! User-agent: bingbot
//! Disallow:
//! Crawl-delay: 5
//!
//! User-agent: BadBot
//! User-agent: WorseBot
//! Disallow: /
//! ```

use super::{Context, Report};
use crate::analysis::Ids;
use crate::lint::Severity;
use crate::syntax::Key;
use crate::words::quote;
use crate::{Agent, Dialect, Entry};

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    let is_agent = |entry: &Entry| entry.key == Key::UserAgent;
    for (group, entries) in (0..).zip(context.outline().groups()) {
        let names =
            entries.iter().position(|entry| entry.key.is_rule()).map_or(&[][..], |first| &entries[..first]);
        let runs: Vec<_> = names.chunk_by(|a, b| is_agent(a) || !is_agent(b)).collect();
        let [fused @ .., owners] = &runs[..] else { continue };
        if fused.is_empty()
            || !entries.iter().any(|entry| entry.key == Key::Disallow && !entry.value.is_empty())
        {
            continue;
        }
        let mut ids = Ids::new(names.len());
        let mut is_new =
            |entry: &&Entry| is_agent(entry) && ids.of(&[&context.get(entry.value).to_ascii_lowercase()]).1;
        owners.iter().filter(&mut is_new).count();
        let mention = context.outline().mentions
            [context.outline().mentions.partition_point(|mention| mention.group < group)];
        let everything = context.robots.compile(Dialect::Rfc9309, &[mention], None).blanket().is_some();
        for run in fused {
            let Some(agent) = run.iter().find(&mut is_new) else { continue };
            let is_bing = Agent::new(&context.source.text(agent.value)).dialect() == Dialect::Bing;
            // Cutting a crawler off from the rules for everyone would open the site to it.
            let wants_rules = owners.iter().any(|owner| context.get(owner.value) == b"*");
            let message = format!(
                "{} has no Allow or Disallow of its own, so by the standard it shares the rules for {} on line {}{}.{} {}.",
                quote(context.get(agent.value)),
                quote(context.get(owners[0].value)),
                owners[0].line,
                if everything { ", which block the whole site" } else { "" },
                if is_bing { " Bing is reported to give it no rules at all." } else { "" },
                if wants_rules {
                    "Give it rules of its own"
                } else {
                    "Add an empty \"Disallow:\" to end its group"
                },
            );
            report.add(agent.span(), message)?.severity(if everything {
                Severity::Error
            } else {
                Severity::Warning
            });
            if !wants_rules {
                report.add_lines(
                    "End the group with \"Disallow:\"",
                    run.iter().rfind(|entry| is_agent(entry))?.line,
                    "Disallow:",
                );
            }
        }
    }
    Some(())
}

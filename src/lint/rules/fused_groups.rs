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

use foldhash::HashSet;

use super::{Context, Full, Report};
use crate::lint::Severity;
use crate::robots::Entry;
use crate::syntax::Key;
use crate::wording::quote;
use crate::{Agent, Dialect};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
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
        let name = |entry: &Entry| context.get(entry.value).to_ascii_lowercase();
        let mut seen: HashSet<_> = owners.iter().filter(|entry| is_agent(entry)).map(name).collect();
        let mention = context.outline().mentions
            [context.outline().mentions.partition_point(|mention| mention.group < group)];
        let everything = context.robots.compile(Dialect::STANDARD, &[mention], None).blanket().is_some();
        for run in fused {
            let Some(agent) = run.iter().find(|entry| is_agent(entry) && seen.insert(name(entry))) else {
                continue;
            };
            let choices = Agent::new(&context.source.text(agent.value)).dialect().choices();
            let departure = if choices.directive_ends_group {
                format!(" {} is reported to give it no rules at all.", choices.operator)
            } else {
                String::new()
            };
            // Cutting a crawler off from the rules for everyone would open the site to it.
            let wants_rules = owners.iter().any(|owner| context.get(owner.value) == b"*");
            let message = format!(
                "{} has no Allow or Disallow of its own, so by the standard it shares the rules for {} on line {}{}.{} {}.",
                quote(context.get(agent.value)),
                quote(context.get(owners[0].value)),
                owners[0].line,
                if everything { ", which block the whole site" } else { "" },
                departure,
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
            if !wants_rules && let Some(last) = run.iter().rfind(|entry| is_agent(entry)) {
                report.add_lines("End the group with \"Disallow:\"", last.line, "Disallow:");
            }
        }
    }
    Ok(())
}

//! `User-agent` lines that are followed only by `Crawl-delay`, `Sitemap` or the like. Only `Allow` or
//! `Disallow` ends a run of names (RFC 9309, 2.2.4), so these crawlers also take the next group's rules. It is
//! an error if those block everything, and otherwise a warning. End the group with an empty `Disallow:`.
//! Yandex also ends a run of names at a blank or comment line, so there is a warning where such a line leaves
//! its robots without the rules that other crawlers read.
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

use std::cell::OnceCell;

use foldhash::HashSet;

use super::{Context, Full, Report};
use crate::crawler::Choices;
use crate::lint::Severity;
use crate::robots::Entry;
use crate::syntax::Key;
use crate::wording::{list, quote};
use crate::{Agent, Dialect};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let is_agent = |entry: &Entry| entry.key == Key::UserAgent;
    let readers = Readers::new(context);
    for (group, entries) in (0..).zip(context.outline().groups()) {
        let names =
            entries.iter().position(|entry| entry.key.is_rule()).map_or(&[][..], |first| &entries[..first]);
        let runs: Vec<_> = names.chunk_by(|a, b| is_agent(a) || !is_agent(b)).collect();
        let [fused @ .., owners] = &runs[..] else { continue };
        if !entries.iter().any(|entry| entry.key == Key::Disallow && !entry.value.is_empty()) {
            continue;
        }
        check_gaps(context, report, &readers, owners)?;
        if fused.is_empty() {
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
            let departure = match &readers.of(agent, |choices| choices.directive_ends_group)[..] {
                [] => String::new(),
                [one] => format!(" {one} is reported to give it none of those rules."),
                several => format!(" {} are reported to give it none of those rules.", list(several)),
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

/// Reports the names in a run that a blank or comment line cuts off from its rules.
fn check_gaps(context: &Context, report: &mut Report, readers: &Readers, run: &[Entry]) -> Result<(), Full> {
    let names = &run[..run.iter().take_while(|entry| entry.key == Key::UserAgent).count()];
    let last_gap = (1..names.len()).rev().find_map(|at| {
        let mut between = names[at - 1].line + 1..names[at].line;
        Some((at, between.rfind(|&line| context.line(line).content.is_empty())?))
    });
    let Some((at, gap)) = last_gap else { return Ok(()) };
    let name = |entry: &Entry| context.get(entry.value).to_ascii_lowercase();
    let mut seen: HashSet<_> = names[at..].iter().map(name).collect();
    for agent in names[..at].iter().filter(|entry| seen.insert(name(entry))) {
        if let [operator, ..] = readers.of(agent, |choices| choices.blank_ends_group)[..] {
            let message = format!(
                "{operator} ends a group at a {} line between names, such as line {gap}, so it gives {} none of the rules below. By the standard it shares them with {}. Put the names on adjacent lines to share the rules, or give this one its own.",
                if context.line(gap).comment.is_some() { "comment" } else { "blank" },
                quote(context.get(agent.value)),
                quote(context.get(names[at].value)),
            );
            report.add(agent.span(), message)?.severity(Severity::Warning);
        }
    }
    Ok(())
}

/// Says whose crawlers go by a `User-agent` line.
struct Readers<'c, 'a> {
    context: &'c Context<'a>,
    /// The dialects whose best-known crawler falls back on `*` in this file.
    of_star: OnceCell<Vec<Dialect>>,
}

impl<'c, 'a> Readers<'c, 'a> {
    fn new(context: &'c Context<'a>) -> Self {
        Self { context, of_star: OnceCell::new() }
    }

    /// The operators that go by `line`, of those whose dialect passes `test`.
    fn of(&self, line: &Entry, test: fn(&Choices) -> bool) -> Vec<&'static str> {
        let value = self.context.get(line.value);
        let agent = Agent::new(&self.context.source.text(line.value));
        let obeys_star = |dialect: &Dialect| {
            self.context.robots.select(&Agent::new(dialect.choices().crawler)).name == Some("*")
        };
        let dialects: &[Dialect] = if value == b"*" {
            self.of_star.get_or_init(|| Dialect::operated().filter(obeys_star).collect())
        } else if agent.dialect().names(value).contains(&agent.name().as_bytes()) {
            &[agent.dialect()]
        } else {
            &[]
        };
        let choices = dialects.iter().map(|dialect| dialect.choices());
        choices.filter(|choices| test(choices)).map(|choices| choices.operator).collect()
    }
}

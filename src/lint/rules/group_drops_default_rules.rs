//! A named group that leaves open what `*` blocks. A crawler with a group of its own ignores the `*` group
//! (RFC 9309, 2.2.1). That is often meant. It is a warning if the group only adds `Disallow` rules or a delay,
//! which suggests that it was meant to add to `*`.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /cart
//!
//! User-agent: Googlebot
//! Disallow: /drafts
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//!
//! User-agent: Googlebot
//! Disallow: /c
//! Disallow: /drafts
//! ```

use std::cell::OnceCell;

use foldhash::HashSet;

use super::{Context, Full, Report};
use crate::Agent;
use crate::analysis::{Audience, Proof, Prover, Side};
use crate::bytes::eq_ignore_case;
use crate::lint::Severity;
use crate::matcher::RuleSet;
use crate::robots::{Entry, Mention};
use crate::syntax::Key;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let Some((star, defaults)) = context.audiences().find(|(audience, _)| audience.has_star()) else {
        return Ok(());
    };
    let (mut prover, default_heads) = (Prover::new(&[context.robots]), OnceCell::new());
    let default_side = Side::whole(defaults, &default_heads);
    for (audience, set) in
        context.audiences().filter(|(audience, set)| !audience.has_star() && set.blanket().is_none())
    {
        let heads = OnceCell::new();
        let blocks = defaults.rules.iter().filter(|rule| !rule.priority.allows());
        let dropped = blocks.map_while(|rule| {
            (prover.budget >= 0)
                .then(|| (rule.line, prover.examine(rule, &default_side, &Side::whole(set, &heads))))
        });
        let Some((line, Proof::Flip { path, .. })) =
            { dropped }.find(|(_, proof)| matches!(proof, Proof::Flip { .. }))
        else {
            continue;
        };
        // A value such as a whole header names a crawler that does not find this group.
        let leaves_star = |(name, mention): &&(&[u8], Mention)| {
            let value = context.outline().entries[mention.entry as usize].value;
            let agent = Agent::new(&context.source.text(value));
            [agent.name(), agent.alias()].iter().any(|own| eq_ignore_case(own.as_bytes(), name))
                && agent.chain().any(|name| name == "*")
        };
        let Some((_, mention)) = audience.names.iter().find(leaves_star) else { continue };
        let agent = &context.outline().entries[mention.entry as usize];
        let message = format!(
            "{} ignores the \"*\" group, because it has its own. So it may fetch {}, which line {line} blocks for others. If that is not meant, repeat those rules here.",
            quote(context.get(agent.value)),
            quote(path),
        );
        report.add(agent.span(), message)?;
        if prover.afford(defaults.rules.len() * 4) {
            amend(context, report, [star, audience], defaults);
        }
    }
    Ok(())
}

/// Adds the fix, and raises the severity if the group shows no sign of meaning to open anything.
fn amend(context: &Context, report: &mut Report, [star, audience]: [&Audience; 2], defaults: &RuleSet) {
    let [shared, own]: [Vec<&Entry>; 2] =
        [star, audience].map(|audience| context.entries_of(&audience.groups).collect());
    let identity = |entry: &Entry| (entry.key == Key::Allow, context.get(entry.value));
    let mut present: HashSet<_> =
        own.iter().filter(|entry| entry.key.is_rule()).map(|rule| identity(rule)).collect();
    let rules: Vec<_> =
        shared.iter().filter(|entry| entry.key.is_rule() && !entry.value.is_empty()).collect();
    let opened: HashSet<_> = present.iter().copied().filter(|&(allows, _)| allows).collect();
    let missing: Vec<_> = rules
        .iter()
        // The group's own Allow would win, and the copy would only conflict with it.
        .filter(|rule| !opened.contains(&(true, context.get(rule.value))))
        .filter(|rule| present.insert(identity(rule)))
        .map(|rule| context.source.text(rule.span()))
        .collect();
    let opens = own
        .iter()
        .any(|entry| entry.key == Key::Allow || (entry.key == Key::Disallow && entry.value.is_empty()));
    let adds = own.iter().any(|entry| matches!(entry.key, Key::Disallow | Key::CrawlDelay));
    if adds && !opens && missing.len() == rules.len() && defaults.blanket().is_none() {
        report.severity(Severity::Warning);
    }
    let last = context.outline().group(audience.groups[0].group).iter().rfind(|entry| !entry.key.is_global());
    if let Some(last) = last.filter(|_| !missing.is_empty()) {
        report.add_lines("Repeat the \"*\" rules here", last.line, &missing.join(context.newline()));
    }
}

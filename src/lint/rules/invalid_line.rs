//! A line that is not a directive: a bare URL or path, words without `#`, or two directives run together.
//! Crawlers skip it, or read only the first directive (RFC 9309, 2.2).
//!
//! ```robots,bad
//! User-agent: * Disallow: /cart
//! /checkout
//! https://example.com/sitemap.xml
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart
//! Disallow: /wiki/sitemap:old
//! Sitemap: https://example.com/sitemap.xml
//! ```

use super::{Context, Full, Report};
use crate::bytes::{contains_ignore_case, starts_with_ignore_case};
use crate::lint::shape::Shape;
use crate::lint::{Edit, Safety};
use crate::syntax::{Key, Line, Span};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (line, shape) in context.odd_lines() {
        let start = Span::at(line.content.start);
        match shape {
            Shape::TwoDirectives(gap) => {
                let message = "Crawlers read one directive a line, so this one is lost in the value before it. Give it a line of its own.";
                let second = Span { start: gap.end, end: line.content.end };
                report.add(second, message.into())?.fix(
                    "Start a new line",
                    Safety::Unsafe,
                    *gap,
                    context.newline(),
                );
                if !report.has_fix()
                    && let Some(edits) = own_group(context, line, *gap)
                {
                    report.fix_all("Give this crawler a group of its own", Safety::Unsafe, edits);
                }
            }
            Shape::BareUrl => {
                let message = "Crawlers skip an address that stands alone. Put \"Sitemap:\" before a sitemap, or \"#\" before a note.";
                report.add(line.content, message.into())?;
                if contains_ignore_case(context.get(line.content), b"sitemap") {
                    report.fix("Add \"Sitemap:\"", Safety::Safe, start, "Sitemap: ");
                }
                report.comment_out(line, Safety::Unsafe);
            }
            Shape::BarePath => {
                let message =
                    "Crawlers skip a path that stands alone. Put \"Disallow:\" or \"Allow:\" before it.";
                report.add(line.content, message.into())?.fix(
                    "Add \"Disallow:\"",
                    Safety::Unsafe,
                    start,
                    "Disallow: ",
                );
            }
            Shape::Prose if !report.is_explained(line.number) => {
                let message = "Crawlers skip this line, because it is not \"Name: value\". If it is a note, start it with \"#\".";
                // Harmless, but `fix` must leave alone what it does not understand.
                report.add(line.content, message.into())?.comment_out(line, Safety::Unsafe);
            }
            _ => {}
        }
    }
    Ok(())
}

/// Moves a name and the rule on its line above their group, so that the other names there keep their rules.
fn own_group(context: &Context, line: &Line, gap: Span) -> Option<Vec<Edit>> {
    let agents = &context.agents;
    let own = agents.get(agents.partition_point(|agent| agent.entry.line < line.number))?;
    let first = &agents[agents.partition_point(|agent| agent.group < own.group)];
    let name = context.source.text(Span { start: line.content.start, end: gap.start });
    let rest = context.source.text(Span { start: gap.end, end: line.text.end });
    let is_rule = [Key::Allow, Key::Disallow]
        .iter()
        .any(|key| starts_with_ignore_case(rest.as_bytes(), key.name().as_bytes()));
    (is_rule && own.entry.line == line.number && first.entry.line < line.number).then(|| {
        let group = [&*name, &*rest, "", ""].join(context.newline());
        vec![Edit::new(Span::at(context.line(first.entry.line).text.start), group), Edit::new(line.raw, "")]
    })
}

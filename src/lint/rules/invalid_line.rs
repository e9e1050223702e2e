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
use crate::bytes::contains_ignore_case;
use crate::lint::Safety;
use crate::lint::shape::Shape;
use crate::syntax::Span;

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

//! A web page in place of the file, often an error page that is served with status 200. Google scans it for
//! rules and finds none, so everything is allowed. The same goes for rich text or a binary file that was saved by
//! mistake. Nothing else is reported about such a file.
//!
//! HTML after real lines, such as a footer that a server appends, is reported once where it starts. The rest of
//! that file is checked as usual.
//!
//! ```robots,bad
//! <!DOCTYPE html>
//! <html><body>Not found</body></html>
//! ```
//!
//! ```robots,good
//! # No <html> here.
//! User-agent: *
//! Disallow: /cart
//! ```

use super::{Context, Full, Report};
use crate::bytes::contains_ignore_case;
use crate::lint::shape::Shape;
use crate::syntax::{Binary, Key, Span};

const TAGS: [&str; 8] = ["<!doctype", "<html", "<head", "<body", "<?xml", "<script", "<title", "<h1"];

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    if let Some((start, message)) = whole_file(context) {
        report.add(start, message)?.stands_alone();
        return Ok(());
    }
    for (line, _) in context.odd_lines().filter(|(_, shape)| **shape == Shape::Markup) {
        let message = "HTML starts here. Crawlers skip it, and obey only the lines that look like rules. Remove it, or stop the server or plugin that adds it.";
        report.add(line.content, message.into())?;
    }
    Ok(())
}

/// Where the file starts and what to say, if none of it is a robots.txt.
pub fn whole_file(context: &Context) -> Option<(Span, String)> {
    let first = context.lines.iter().find(|line| !line.content.is_empty())?;
    let rest = &context.source.bytes()[first.content.start as usize..];
    let start = &rest[..rest.len().min(4096)];
    let other = match Binary::of(context.source.bytes()) {
        // It is text, and `not-utf8` says how to save it.
        Some(Binary::BareUtf16) => None,
        Some(binary) => Some(binary.describe()),
        None => start.starts_with(b"{\\rtf").then_some("rich text (RTF)"),
    };
    if let Some(what) = other {
        return Some((
            first.content,
            format!("This is {what}, which crawlers cannot read. Save the file as plain text."),
        ));
    }
    // Some pages have a warning or a stray character before their first tag.
    let starts_well = first.directive.is_some_and(|directive| directive.key != Key::Unknown);
    let is_markup = start[0] == b'<' || (!starts_well && context.outline().groups().len() == 0);
    if is_markup
        && context.odd_lines().next().is_some()
        && TAGS.iter().any(|tag| contains_ignore_case(start, tag.as_bytes()))
    {
        let message = "This is a web page, not a robots.txt file. Crawlers obey only lines that happen to look like rules. Serve plain text here, or status 404 if you want no rules.";
        return Some((first.content, message.into()));
    }
    None
}

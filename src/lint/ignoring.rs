//! Writes ignore comments, and keeps them with their lines when a fix is applied.

use super::{Context, Edit};
use crate::syntax::ignore::{MARKER, line_above, starts_ignore};
use crate::syntax::{Key, Line, Source, Span};
use crate::{Dialect, Robots};

/// Faults in how the file is saved or served, which an edit to its text could hide or make worse.
const OF_THE_FILE: [&str; 2] = ["html-content", "not-utf8"];

/// The edit that turns a rule off for the line that holds offset `at`. `None` if there is no place for the
/// comment where every crawler would read the file as before.
pub fn ignore_edit(robots: &Robots, code: &str, at: u32) -> Option<Edit> {
    let source = robots.source();
    let line = source.lines_from(at as usize).next()?;
    if line.content.is_empty() || OF_THE_FILE.contains(&code) {
        return None;
    }
    let above = Edit::new(Span::at(line.text.start), ["# ", MARKER, " ", code, source.newline()].concat());
    if !may_be_among_names(source, &line) && keeps_limits(source, &above) {
        return Some(above);
    }
    let behind = Edit::new(Span::at(line.text.end), [" # ", MARKER, " ", code].concat());
    let has_room = line.text.range().len() + behind.insert.len() <= Dialect::tightest(|cuts| cuts.line).0;
    (has_room && keeps_limits(source, &behind)).then_some(behind)
}

/// Whether a comment above this line might end a run of names, as it does for some crawlers.
fn may_be_among_names(source: &Source, line: &Line) -> bool {
    let ends_run = |line: &Line| {
        line.content.is_empty() || line.directive.is_some_and(|it| it.has_colon && it.key != Key::UserAgent)
    };
    !ends_run(line) && line_above(source, line).is_some_and(|above| !ends_run(&above))
}

/// Whether an insertion leaves the file within each crawler's size limit, or lies wholly past it.
#[inline(never)]
fn keeps_limits(source: &Source, edit: &Edit) -> bool {
    let growth = edit.insert.len() * if source.is_utf16() { 2 } else { 1 };
    let size = source.saved_len().max(source.bytes().len()) + growth;
    Dialect::ALL.iter().all(|dialect| {
        let limit = dialect.choices().cuts.file.min(dialect.choices().largest_file);
        size <= limit || (!source.is_utf16() && edit.span.start as usize > limit)
    })
}

/// A fix's edits, changed so that no ignore comment comes to speak of another line.
pub(super) fn with_comments_in_place(context: &Context, edits: Vec<Edit>) -> Vec<Edit> {
    let (mut all, mut moved) = (Vec::new(), None);
    for mut edit in edits {
        let line = context.line_at(edit.span.start);
        if let [first, ..] = context.ignores.on(line.number) {
            let top = context.line_at(first.span.start);
            let first_break = edit.insert.bytes().position(|byte| b"\r\n".contains(&byte));
            if edit.takes_out(line) {
                for above in (top.number..line.number).map(|number| context.line(number)) {
                    if starts_ignore(context.source, above) {
                        all.push(Edit::new(Span { start: above.text.start, ..above.raw }, ""));
                    }
                }
                if edit.insert.is_empty() && starts_ignore(context.source, line) {
                    edit.span = Span { start: line.text.start, ..line.raw };
                }
            } else if let Some(at) = first_break {
                if edit.span == Span::at(line.text.start) {
                    edit.span = Span::at(top.text.start);
                } else if edit.span.end <= line.content.end && line.comment.is_some() && moved.is_none() {
                    // The line is split, and its comment stays with the first part.
                    let tail = Span { start: line.content.end, end: line.text.end };
                    edit.insert =
                        [&edit.insert[..at], &context.source.text(tail), &edit.insert[at..]].concat();
                    moved = Some(tail);
                }
            }
        }
        all.push(edit);
    }
    if let Some(tail) = moved {
        all.push(Edit::new(tail, ""));
    }
    all
}

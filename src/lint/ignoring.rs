//! Writes ignore comments, and keeps them with their lines when a fix is applied.

use super::{Context, Edit};
use crate::syntax::ignore::{Ignores, MARKER, line_above, starts_ignore};
use crate::syntax::{Key, Line, Source, Span};
use crate::{Dialect, Robots};

/// Faults in how the file is saved or served, which an edit to its text could hide or make worse.
const OF_THE_FILE: [&str; 2] = ["html-content", "not-utf8"];

/// Each line that a comment silences, with the id in lower case, in the order of the file.
pub fn ignored_rules(robots: &Robots) -> Vec<(u32, String)> {
    let source = robots.source();
    let ids = Ignores::of(source).ids.into_iter().filter(|id| id.line > 0 && !id.span.is_empty());
    ids.map(|id| (id.line, source.text(id.span).to_ascii_lowercase())).collect()
}

/// The edit that turns a rule off for the line that holds offset `at`. `None` if there is no place for the
/// comment where every crawler would read the file as before.
pub fn ignore_edit(robots: &Robots, code: &str, at: u32) -> Option<Edit> {
    let source = robots.source();
    let line = source.lines_from(at as usize).next()?;
    if line.content.is_empty() || OF_THE_FILE.contains(&code) {
        return None;
    }
    let text = source.get(line.text);
    let indent = source.text(line.text.part(0..text.len() - text.trim_ascii_start().len()));
    let above =
        Edit::new(Span::at(line.text.start), format!("{indent}# {MARKER} {code}{}", source.newline()));
    let behind = Edit::new(Span::at(line.text.end), format!(" # {MARKER} {code}"));
    let has_room = text.len() + behind.insert.len() <= Dialect::tightest(|cuts| cuts.line).0;
    let places = [(above, !may_be_among_names(source, &line)), (behind, has_room)];
    places.into_iter().find(|(edit, fits)| *fits && keeps_limits(source, edit)).map(|(edit, _)| edit)
}

/// Whether a comment above this line might end a run of names, as it does for some crawlers.
fn may_be_among_names(source: &Source, line: &Line) -> bool {
    let ends_run = |line: &Line| {
        line.content.is_empty() || line.directive.is_some_and(|it| it.has_colon && it.key != Key::UserAgent)
    };
    !ends_run(line) && line_above(source, line).is_some_and(|above| !ends_run(&above))
}

/// Whether an insertion leaves the file within each crawler's size limit, or lies wholly past it.
fn keeps_limits(source: &Source, edit: &Edit) -> bool {
    let growth = edit.insert.len() * if source.is_utf16() { 2 } else { 1 };
    let size = source.saved_len().max(source.bytes().len()) + growth;
    Dialect::ALL.into_iter().map(Dialect::choices).all(|choices| {
        let limit = choices.cuts.file.min(choices.largest_file);
        size <= limit || (!source.is_utf16() && edit.span.start as usize > limit)
    })
}

/// A fix's edits, changed so that no ignore comment comes to speak of another line.
pub(super) fn with_comments_in_place(context: &Context, edits: Vec<Edit>) -> Vec<Edit> {
    let (mut all, mut moved) = (Vec::new(), None);
    for mut edit in edits {
        let line = context.line_at(edit.span.start);
        if context.ignores.covers(line.number) {
            let comments = context.ignores.on(line.number).map(|id| context.line_at(id.span.start));
            let mut above: Vec<&Line> = comments.filter(|comment| comment.number < line.number).collect();
            above.dedup_by_key(|comment| comment.number);
            let first_break = edit.insert.bytes().position(|byte| b"\r\n".contains(&byte));
            if edit.takes_out(line) {
                all.extend(above.iter().map(|it| Edit::new(Span { start: it.text.start, ..it.raw }, "")));
                if edit.insert.is_empty() && starts_ignore(context.source, line) {
                    edit.span = Span { start: line.text.start, ..line.raw };
                }
            } else if let Some(at) = first_break {
                if edit.span == Span::at(line.text.start) {
                    edit.span = Span::at(above.first().unwrap_or(&line).text.start);
                } else if edit.span.end <= line.content.end && line.comment.is_some() && moved.is_none() {
                    // The line is split, and its comment stays with the first part.
                    let tail = Span { start: line.content.end, end: line.text.end };
                    edit.insert =
                        [&edit.insert[..at], &context.source.text(tail), &edit.insert[at..]].concat();
                    moved = Some(Edit::new(tail, ""));
                }
            }
        }
        all.push(edit);
    }
    all.extend(moved);
    all
}

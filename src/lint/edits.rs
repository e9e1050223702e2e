//! What makes an edit to a line harmless.

use super::{Context, Edit};
use crate::Dialect;
use crate::syntax::{Key, Line, Source, Span};

/// What to delete to be rid of a line's content. A comment or a byte order mark stays.
pub fn removal(line: &Line) -> Span {
    match line.comment {
        Some(comment) => Span { start: line.content.start, end: comment.start },
        None => Span { start: line.text.start, end: line.raw.end },
    }
}

/// Whether every dialect still reads the rest of the file as before. In a file or line that one cuts
/// short, any edit moves the cut.
pub fn keeps_cuts(source: &Source, line: &Line, edit: &Edit) -> bool {
    // Many such edits may be applied together.
    let growth = if edit.insert.is_empty() { 0 } else { source.bytes().len() };
    let moves_cut = |dialect: Dialect| {
        let cuts = dialect.choices().cuts;
        let is_cut = line.text.range().len() + edit.insert.len() > cuts.line
            || source.bytes().len() + growth > cuts.file;
        is_cut && (line.raw.start as usize) < cuts.file
    };
    // A later line that starts with all or part of a byte order mark could become one.
    let bares_mark =
        edit.span.end == line.raw.end && source.bytes().get(line.raw.end as usize) >= Some(&0x80);
    !bares_mark && !Dialect::ALL.into_iter().any(moves_cut)
}

/// Whether, in some dialect, this line alone keeps two `User-agent` lines apart.
///
/// Many such lines may be removed together, so of the later lines only a rule counts as doing that too.
pub(super) fn parts_groups(context: &Context, line: &Line) -> bool {
    let Some(directive) = line.directive else { return false };
    Dialect::ALL.into_iter().any(|dialect| {
        let ends_run =
            |key: Key| key.is_rule() || (dialect.choices().directive_ends_group && key != Key::UserAgent);
        let key = dialect.key(&directive);
        if !ends_run(key) {
            return key == Key::UserAgent;
        }
        let entries = context.robots.outline(dialect).entries();
        let at = entries.partition_point(|entry| entry.line < line.number);
        let mut before = entries[..at].iter().rev().map(|entry| entry.key);
        let mut after = entries.iter().skip(at + 1).map(|entry| entry.key);
        before.find(|&key| key == Key::UserAgent || ends_run(key)) == Some(Key::UserAgent)
            && after.find(|&next| next == Key::UserAgent || (next.is_rule() && !key.is_rule()))
                == Some(Key::UserAgent)
    })
}

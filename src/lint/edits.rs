//! What makes an edit to a line harmless.

use super::digest::Kind;
use super::{Context, Edit};
use crate::Dialect;
use crate::robots::{Entry, Outline};
use crate::syntax::{Key, Line, Source, Span};

/// What to delete to be rid of a line's content. A comment or a byte order mark stays.
pub fn removal(line: &Line) -> Span {
    match line.comment {
        Some(comment) => Span { start: line.content.start, end: comment.start },
        None => Span { start: line.text.start, end: line.raw.end },
    }
}

/// Whether every dialect still reads the rest of the file as before. In a file or line that one cuts
/// short, any edit moves the cut, and one near a size limit may take the file across it.
pub fn keeps_cuts(source: &Source, line: &Line, edit: &Edit) -> bool {
    // Many such edits may be applied together.
    let growth = if edit.insert.is_empty() { 0 } else { source.bytes().len() };
    let moves_cut = |dialect: Dialect| {
        let cuts = dialect.choices().cuts;
        let is_cut = line.text.range().len() + edit.insert.len() > cuts.line
            || source.bytes().len() + growth > cuts.file;
        is_cut && (line.raw.start as usize) < cuts.file
    };
    // Only an edit that lies past a limit is sure to leave the file past it. Offsets in UTF-16 do not show that.
    let may_cross_limit = |dialect: Dialect| {
        let limit = dialect.choices().largest_file;
        source.saved_len() * if growth == 0 { 1 } else { 2 } > limit
            && (source.is_utf16() || line.raw.start as usize <= limit)
    };
    // A later line that starts with all or part of a byte order mark could become one.
    let bares_mark =
        edit.span.end == line.raw.end && source.bytes().get(line.raw.end as usize) >= Some(&0x80);
    !bares_mark && !Dialect::ALL.into_iter().any(|dialect| moves_cut(dialect) || may_cross_limit(dialect))
}

/// Whether, in some dialect, this line alone keeps two `User-agent` lines apart.
///
/// Many such lines may be removed together, so of the later lines only a rule counts as doing that too.
pub(super) fn parts_groups(context: &Context, line: &Line) -> bool {
    let Some(directive) = line.directive else { return false };
    // The usual case needs no dialect's outline.
    if directive.key.is_rule() && line.number > 1 && Kind::of(context.line(line.number - 1)) == Kind::Rule {
        return false;
    }
    Dialect::ALL.into_iter().any(|dialect| {
        let key = dialect.key(&directive);
        if !dialect.ends_names(&directive) {
            return key == Key::UserAgent;
        }
        let ends_names = |entry: &Entry| {
            context.line(entry.line).directive.is_some_and(|other| dialect.ends_names(&other))
        };
        let is_name = |entry: &Entry| entry.key == Key::UserAgent;
        let entries = context.robots.outline(dialect).entries();
        let at = entries.partition_point(|entry| entry.line < line.number);
        let (mut before, mut after) = (entries[..at].iter().rev(), entries.iter().skip(at + 1));
        before.find(|entry| is_name(entry) || ends_names(entry)).is_some_and(is_name)
            && after.find(|next| is_name(next) || (next.key.is_rule() && !key.is_rule())).is_some_and(is_name)
    })
}

/// Whether some dialect skips this line within a run of names, which a comment or a directive there would end.
pub(super) fn is_skipped_among_names(context: &Context, line: &Line) -> bool {
    Dialect::ALL.into_iter().filter(|dialect| dialect.choices().blank_ends_group).any(|dialect| {
        !line.directive.is_some_and(|directive| directive.has_colon) && {
            let Outline { mentions, entries, .. } = context.robots.outline(dialect);
            let next = mentions.partition_point(|mention| entries[mention.entry as usize].line < line.number);
            next > 0 && mentions.get(next).is_some_and(|after| after.group == mentions[next - 1].group)
        }
    })
}

/// Whether a comment stands above a line that some dialect skips, so that only the comment ends a run of names.
pub(super) fn may_join_names(context: &Context, comment: &Line) -> bool {
    let mut below = (comment.number..=context.lines.len() as u32).map(|number| context.line(number));
    below.find(|line| !line.is_comment()).and_then(|line| line.directive).is_none_or(|it| !it.has_colon)
}

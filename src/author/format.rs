//! Lays a file out in the usual way.

use crate::syntax::{Key, Line, Source, Span};
use crate::{Dialect, Robots};

/// Writes each directive as `Name: value`, with one blank line before each group and never two. It changes
/// no verdict, so misspellings stay, and so does all of a file that a crawler would cut short. The result has
/// the file's own encoding and line ending.
pub fn format(robots: &Robots) -> Vec<u8> {
    let source = robots.source();
    let lines: Vec<Line> = source.lines().collect();
    let newline = source.newline().as_bytes();
    let bom = lines.first().map_or(0, |first| first.text.start as usize);
    let mut out = source.bytes()[..bom].to_vec();
    let (mut blank, mut after_rule) = (false, false);
    for (at, line) in lines.iter().enumerate() {
        if line.content.is_empty() && line.comment.is_none() {
            blank = true;
            continue;
        }
        // Comments right above a group belong to it.
        if after_rule && (at == 0 || !lines[at - 1].is_comment()) {
            let next = lines[at..].iter().find(|line| !line.is_comment()).and_then(|line| line.directive);
            blank |= next.is_some_and(|directive| directive.key == Key::UserAgent);
        }
        // A line that starts with all or part of a byte order mark must not come first.
        if std::mem::take(&mut blank) && (out.len() > bom || source.get(line.text).first() >= Some(&0x80)) {
            out.extend_from_slice(newline);
        }
        write_line(source, line, &mut out);
        out.extend_from_slice(newline);
        after_rule = line.directive.map_or(after_rule, |directive| {
            // To a crawler that skips a rule with no colon, a new blank line would end the run of names.
            (directive.key.is_rule() && directive.has_colon)
                || (after_rule && directive.key != Key::UserAgent)
        });
    }
    let cut_short = out.len().max(source.bytes().len()) > Dialect::tightest(|cuts| cuts.file).0;
    let out = source.encode(out);
    let crosses_limit = Dialect::ALL.into_iter().any(|dialect| {
        let limit = dialect.choices().largest_file;
        (out.len() > limit) != (source.saved_len() > limit)
    });
    if cut_short || crosses_limit { source.encode(source.bytes().to_vec()) } else { out }
}

fn write_line(source: &Source, line: &Line, out: &mut Vec<u8>) {
    let text = source.get(line.text);
    let comment = source.get(line.comment.unwrap_or_default()).trim_ascii_end();
    let is_read_whole = text.len() + 2 <= Dialect::tightest(|cuts| cuts.line).0 && !text.contains(&0);
    match line.directive {
        Some(directive) if directive.is_exact() && directive.key != Key::Unknown && is_read_whole => {
            let value = source.get(directive.value);
            // A `#` right after a path is a mistake that the linter must still see.
            let attached = line.comment.is_some_and(|Span { start, .. }| start == directive.value.end)
                && !value.is_empty();
            let gap = |wanted: bool| if wanted { &b" "[..] } else { b"" };
            let parts = [
                directive.key.name().as_bytes(),
                b":",
                gap(!value.is_empty()),
                value,
                gap(!comment.is_empty() && !attached),
                comment,
            ];
            parts.iter().for_each(|part| out.extend_from_slice(part));
        }
        None if line.content.is_empty() => out.extend_from_slice(comment),
        _ => out.extend_from_slice(text),
    }
}

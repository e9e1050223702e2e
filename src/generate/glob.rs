//! Patterns in a form that can be combined: a glob spans the whole path, so a prefix ends in `*`.

use super::Part;
use super::values::bare;
use crate::crawler::Escaping;
use crate::matcher::normalize::{Side, Unit, escape};

/// The globs for a value, or what is wrong with it.
pub fn globs(part: Part, value: &str) -> Result<Vec<String>, &'static str> {
    let text = bare(part, value)?;
    let (text, frames): (_, &[[&str; 2]]) = match part {
        Part::File => (text, &[["/", ""], ["/", "?*"]]),
        Part::Folder if text.is_empty() || text.ends_with('/') => (text, &[["/", "*"]]),
        Part::Folder => (text, &[["/", ""], ["/", "?*"], ["/", "/*"]]),
        Part::FileType => (text, &[["/*.", ""], ["/*.", "?*"]]),
        Part::Parameter => (text, &[["/*?", "=*"], ["/*?*&", "=*"]]),
        Part::Pattern => text.strip_suffix('$').map_or((text, &[["/", "*"]]), |path| (path, &[["/", ""]])),
    };
    let side = if part == Part::Pattern { Side::Pattern } else { Side::Path };
    let mut found = Vec::new();
    // A dialect may tell `[` from `%5B`, so such a value needs both spellings.
    for escaping in [Escaping::Canonical, Escaping::AsTyped] {
        for [before, after] in frames {
            let mut glob = String::new();
            for byte in format!("{before}{}{after}", spell(text, side, escaping)).bytes() {
                push(&mut glob, byte);
            }
            add(&mut found, glob);
        }
    }
    Ok(found)
}

/// `text` in ASCII, with whatever robots.txt would take for syntax escaped.
pub fn spell(text: &str, side: Side, escaping: Escaping) -> String {
    let (mut rest, mut spelt) = (text.as_bytes(), String::new());
    while !rest.is_empty() {
        let Unit { byte, escaped, read } = Unit::read(rest, side, escaping);
        let is_syntax = matches!(byte, b' ' | b'#' | b'%') || (byte == b'*' && side == Side::Path);
        if escaped || is_syntax {
            escape(byte).into_iter().for_each(|byte| push(&mut spelt, byte));
        } else {
            push(&mut spelt, byte);
        }
        rest = &rest[read..];
    }
    spelt
}

fn push(glob: &mut String, byte: u8) {
    if byte != b'*' || !glob.ends_with('*') {
        glob.push(byte.into());
    }
}

/// Appends `item` unless it is there.
pub fn add(list: &mut Vec<String>, item: String) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// The glob as a rule's value.
pub fn pattern(glob: &str) -> String {
    match glob.strip_suffix('*') {
        Some(prefix) if prefix.ends_with('$') => glob.into(),
        Some(prefix) => prefix.into(),
        None => format!("{glob}$"),
    }
}

/// Globs that together match just the paths that both `a` and `b` match. Each has all the literal text
/// of both. `None` if there are too many ways to interleave them.
pub fn intersection(a: &str, b: &str) -> Option<Vec<String>> {
    let (mut found, mut glob) = (Vec::new(), String::new());
    // Most pairs part before their first star.
    if a.bytes().zip(b.bytes()).take_while(|&(a, b)| a != b'*' && b != b'*').any(|(a, b)| a != b) {
        return Some(found);
    }
    let mut untried = Vec::new();
    let mut next = Some((a.as_bytes(), b.as_bytes(), 0));
    for _ in 0..100_000 {
        let Some((a, b, written)) = next.take().or_else(|| untried.pop()) else { return Some(found) };
        glob.truncate(written);
        let (a, b) = if b.first() == Some(&b'*') { (b, a) } else { (a, b) };
        match (a, b) {
            ([], []) if found.len() == 64 => break,
            ([], []) => add(&mut found, glob.clone()),
            ([b'*', after @ ..], []) => next = Some((after, b, written)),
            // The star takes the other's next byte or star, or it ends.
            ([b'*', after @ ..], [byte, rest @ ..]) => {
                push(&mut glob, *byte);
                untried.push((after, b, if *byte == b'*' { glob.len() } else { written }));
                next = Some((a, rest, glob.len()));
            }
            ([one, a @ ..], [other, b @ ..]) if one == other => {
                push(&mut glob, *one);
                next = Some((a, b, glob.len()));
            }
            _ => {}
        }
    }
    None
}

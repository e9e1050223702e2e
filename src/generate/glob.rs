//! Patterns in a form that can be combined: a glob spans the whole path, so a prefix ends in `*`.

use super::Part;
use crate::crawler::Escaping;
use crate::matcher::normalize::{Side, Unit, escape};

/// The globs for a value, or what is wrong with it.
pub fn globs(part: Part, value: &str) -> Result<Vec<String>, &'static str> {
    let value = value.trim_ascii();
    let has = |bytes: &[u8]| value.bytes().any(|byte| bytes.contains(&byte));
    if value.bytes().any(|byte| byte.is_ascii_control()) {
        return Err("has a line break or a control character. Pass each value on its own");
    }
    let (text, frames): (_, &[[&str; 2]]) = match part {
        Part::Folder | Part::File => {
            let is_dots = |segment: &[u8]| segment == b"." || segment == b"..";
            if has(b"?\\")
                || value.contains("//")
                || value.as_bytes().split(|&byte| byte == b'/').any(is_dots)
            {
                return Err("is not a plain path. Pass one like \"/shop/cart\", without host or query");
            }
            let path = value.strip_prefix('/').unwrap_or(value);
            match part {
                Part::File => (path, &[["/", ""], ["/", "?*"]]),
                _ if path.is_empty() || path.ends_with('/') => (path, &[["/", "*"]]),
                _ => (path, &[["/", "/*"]]),
            }
        }
        Part::FileType if has(b"/?*$, ") || value.ends_with('.') => {
            return Err("is not an extension. Pass one like \"pdf\"");
        }
        Part::FileType => (value.strip_prefix('.').unwrap_or(value), &[["/*.", ""], ["/*.", "?*"]]),
        Part::Parameter if has(b"?&=") => return Err("is not a parameter's name. Pass one like \"sid\""),
        Part::Parameter => (value, &[["/*?", "=*"], ["/*?*&", "=*"]]),
        Part::Pattern => {
            if !matches!(value.as_bytes(), [b'/' | b'*', ..]) {
                return Err("is not a pattern. Start it with / or *");
            }
            let path = value.strip_prefix('/').unwrap_or(value);
            path.strip_suffix('$').map_or((path, &[["/", "*"]]), |path| (path, &[["/", ""]]))
        }
    };
    if value.is_empty() || value.len() > 1000 {
        return Err("is empty or longer than 1,000 bytes. Leave it out");
    }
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

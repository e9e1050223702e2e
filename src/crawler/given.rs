//! Finds the crawler's name in what people paste: a name, a label, a header or a line of a log.

use super::header::{find_word, has_any, is_any, name_in_header, trim};
use crate::bytes::{AsciiSet, eq_ignore_case, starts_with_ignore_case};

/// What Search Console calls Google's crawlers, before any `smartphone` or `desktop`, and their names.
const LABELS: [(&str, &str); 8] = [
    ("Googlebot", "Googlebot"),
    ("Googlebot Image", "Googlebot-Image"),
    ("Googlebot Video", "Googlebot-Video"),
    ("Googlebot News", "Googlebot-News"),
    ("Google Inspection Tool", "Google-InspectionTool"),
    ("Google-InspectionTool", "Google-InspectionTool"),
    ("Google StoreBot", "Storebot-Google"),
    ("Google AdsBot", "AdsBot-Google"),
];

/// A bare name is returned as given. A header without a crawler gives `*`.
pub fn crawler_name(given: &str) -> Box<str> {
    const PLAIN: AsciiSet = AsciiSet::ALPHANUMERIC.with(b"_.-*");
    if given.len() > 1 && given.bytes().all(|byte| PLAIN.contains(byte)) {
        return given.into();
    }
    let mut text = trim(field_in_log(trim(given.as_bytes())));
    if starts_with_ignore_case(text, b"user-agent:") {
        text = trim(&text[b"user-agent:".len()..]);
    }
    let mut spaced = text.to_vec();
    if has_any(text, "/ ( ; @") {
        // IIS writes `+` for each space.
        spaced.iter_mut().filter(|byte| matches!(byte, b'+' | ..b' ')).for_each(|byte| *byte = b' ');
        text = name_in_header(&spaced);
    }
    let name = labelled(text).or(str::from_utf8(text).ok());
    name.filter(|name| !matches!(*name, "" | "-")).unwrap_or("*").into()
}

fn labelled(text: &[u8]) -> Option<&'static str> {
    let device = find_word(text, |word| is_any(word, "smartphone desktop"));
    let label = trim(&text[..text.len() - device.map_or(0, <[u8]>::len)]);
    let found = LABELS.iter().find(|(known, _)| eq_ignore_case(known.as_bytes(), label));
    found.filter(|_| text.contains(&b' ')).map(|(_, name)| *name)
}

/// The User-Agent field if `line` is from a log, and otherwise all of it.
fn field_in_log(line: &[u8]) -> &[u8] {
    let is_json = line.starts_with(b"{");
    let mut is_escaped = false;
    let pieces = line.split(|&byte| {
        let is_quote = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_quote
    });
    // In JSON the field follows its key. Elsewhere it follows the request and any referrer.
    let (mut is_next, mut is_quoted) = (false, true);
    for field in pieces {
        is_quoted = !is_quoted;
        if is_quoted && is_next && is_agent_field(field) {
            return field;
        }
        is_next |= is_quoted
            && if is_json {
                is_any(field, "user-agent user_agent http_user_agent")
            } else {
                find_word(field, |word| word.starts_with(b"HTTP/")).is_some() && !has_any(field, "(")
            };
    }
    match line {
        _ if is_next || is_json => &[],
        // IIS starts with the date, and quotes nothing.
        [b'2', _, _, _, b'-', _, _, b'-', _, _, b' ', ..] => {
            find_word(line, |field| has_any(field, "/ (") && is_agent_field(field)).unwrap_or_default()
        }
        _ => line,
    }
}

/// Whether a field is neither blank, a path, a protocol nor a referrer.
#[inline(never)]
fn is_agent_field(field: &[u8]) -> bool {
    let start = field.split(|&byte| byte == b'/').next().unwrap_or_default();
    !start.is_empty() && !is_any(start, "- http http: https: android-app:")
}

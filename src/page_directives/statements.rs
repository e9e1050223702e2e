//! Splits a list of directives, in which dates have commas and colons of their own.

use crate::bytes::starts_with_ignore_case;

pub const DATE: &str = "unavailable_after";

pub fn key_and_value(statement: &str) -> Option<(&str, &str)> {
    statement.split_once(':').map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
}

/// The directives that stand alone.
const FLAGS: [&str; 12] = [
    "all",
    "none",
    "index",
    "follow",
    "noindex",
    "nofollow",
    "nosnippet",
    "noimageindex",
    "notranslate",
    "indexifembedded",
    "noarchive",
    "nocache",
];

fn is_flag(word: &str) -> bool {
    FLAGS.iter().any(|flag| flag.eq_ignore_ascii_case(word))
}

fn takes_value(key: &str) -> bool {
    ["max-", "unavailable", "ai-training", "ai-grounding"]
        .iter()
        .any(|start| starts_with_ignore_case(key.as_bytes(), start.as_bytes()))
}

/// The crawler's name that a statement starts with, and the rest of it.
pub fn addressee(statement: &str) -> Option<(&str, &str)> {
    key_and_value(statement).filter(|(key, _)| !takes_value(key))
}

/// Whether `piece` is more of a date: `25 Jun 2010`, or `June 25`.
fn continues_date(piece: &str) -> bool {
    let mut words = piece.split_ascii_whitespace();
    let is_number = |word: &str| word.as_bytes()[0].is_ascii_digit();
    words.next().is_some_and(|first| {
        is_number(first)
            || (first.bytes().all(|byte| byte.is_ascii_alphabetic()) && words.next().is_some_and(is_number))
    })
}

/// The text up to a comma, or up to the space that people write in its place: before or after a directive.
fn first_piece(text: &str) -> &str {
    let (mut at, mut last, mut is_complete, mut wants_limit) = (0, "", false, false);
    for word in text.split([',', ' ', '\t']) {
        if !word.is_empty() {
            let is_joined = last.is_empty() || last.ends_with(':') || word.starts_with(':');
            if !is_joined && (is_complete || is_flag(word) || takes_value(word)) {
                return &text[..at - 1];
            }
            // A limit is one word. A date is several, and so may a crawler's name be.
            let mut parts = word.split(':');
            let end = parts.next_back().unwrap_or(word);
            let is_limit = |part: &str| starts_with_ignore_case(part.as_bytes(), b"max-");
            wants_limit |= parts.any(is_limit);
            is_complete = is_flag(end) || (wants_limit && !end.is_empty());
            wants_limit |= is_limit(end);
            last = word;
        }
        at += word.len() + 1;
        if text.as_bytes().get(at - 1) == Some(&b',') {
            break;
        }
    }
    &text[..at - 1]
}

/// Calls `found` with each directive in `text`.
pub fn statements<'a>(text: &'a str, mut found: impl FnMut(&'a str)) {
    let piece = |from: usize| text.get(from..).map(first_piece);
    let mut from = 0;
    while let Some(first) = piece(from) {
        let directive = addressee(first).map_or(first, |(_, rest)| rest);
        let is_date = key_and_value(directive).is_some_and(|(key, _)| key.eq_ignore_ascii_case(DATE));
        let mut to = from + first.len();
        while let Some(more) = piece(to + 1).filter(|more| is_date && continues_date(more)) {
            to += 1 + more.len();
        }
        found(text[from..to].trim_ascii());
        from = to + 1;
    }
}

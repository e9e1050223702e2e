//! Splits a list of directives, in which dates have commas and colons of their own.

use crate::bytes::starts_with_ignore_case;

pub const DATE: &str = "unavailable_after";

pub fn key_and_value(statement: &str) -> Option<(&str, &str)> {
    statement.split_once(':').map(|(key, value)| (key.trim_ascii(), value.trim_ascii()))
}

/// The crawler's name that a statement starts with, and the rest of it.
pub fn addressee(statement: &str) -> Option<(&str, &str)> {
    let takes_value = |key: &str| {
        ["max-", "unavailable", "ai-training", "ai-grounding"]
            .iter()
            .any(|start| starts_with_ignore_case(key.as_bytes(), start.as_bytes()))
    };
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

/// Calls `found` with each directive in `text`.
pub fn statements<'a>(text: &'a str, mut found: impl FnMut(&'a str)) {
    let piece =
        |from: usize| text.get(from..).map(|rest| rest.split_once(',').map_or(rest, |(piece, _)| piece));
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

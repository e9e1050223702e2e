//! Splits a list of directives, in which dates have commas and colons of their own.

use crate::bytes::{eq_ignore_case, starts_with_ignore_case};
use crate::text::trimmed;

pub const DATE: &str = "unavailable_after";

#[inline(never)]
pub fn is(text: &str, word: &str) -> bool {
    eq_ignore_case(text.as_bytes(), word.as_bytes())
}

#[inline(never)]
fn cut(text: &str, separator: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == separator)?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

#[inline(never)]
pub fn key_and_value(statement: &str) -> Option<(&str, &str)> {
    cut(statement, b':').map(|(key, value)| (trimmed(key), trimmed(value)))
}

/// The crawler's name that a statement starts with, and the rest of it.
#[inline(never)]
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
pub fn statements<'a>(text: &'a str, found: &mut dyn FnMut(&'a str)) {
    let piece = |from: usize| text.get(from..).map(|rest| cut(rest, b',').map_or(rest, |(piece, _)| piece));
    let mut from = 0;
    while let Some(first) = piece(from) {
        let directive = addressee(first).map_or(first, |(_, rest)| rest);
        let is_date = key_and_value(directive).is_some_and(|(key, _)| is(key, DATE));
        let mut to = from + first.len();
        while let Some(more) = piece(to + 1).filter(|more| is_date && continues_date(more)) {
            to += 1 + more.len();
        }
        found(trimmed(&text[from..to]));
        from = to + 1;
    }
}

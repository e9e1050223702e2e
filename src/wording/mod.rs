//! Puts numbers, lists, names and users' text into sentences.

use crate::Dialect;
use crate::crawler::Choices;

/// `1 URL`, `2,500 URLs`.
pub fn count(number: usize, noun: &str) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    format!("{digits} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match &items[..] {
        [] | [_] => items.concat(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

/// A user's text in quotes, cut short and with control characters made visible.
pub fn quote(text: impl AsRef<[u8]>) -> String {
    let text = text.as_ref();
    let text = String::from_utf8_lossy(&text[..text.len().min(400)]);
    let mut characters =
        text.chars().map(|c| if c.is_control() { if c == '\t' { ' ' } else { '\u{FFFD}' } } else { c });
    let start: String = characters.by_ref().take(80).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
}

/// `500 KiB`.
pub fn kibibytes(bytes: usize) -> String {
    format!("{} KiB", bytes / 1024)
}

/// The best-known operator whose dialect passes `test`, as the subject of a sentence.
pub fn who(test: impl Fn(&Choices) -> bool) -> &'static str {
    Dialect::operated()
        .map(Dialect::choices)
        .find(|choices| test(choices))
        .map_or("No major crawler", |choices| choices.operator)
}

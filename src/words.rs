//! Wording that the linter and the editor features share.

use crate::syntax::Key;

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
    let mut text = String::new();
    for (at, item) in items.iter().enumerate() {
        text += if at == 0 {
            ""
        } else if at + 1 == items.len() {
            " and "
        } else {
            ", "
        };
        text += item.as_ref();
    }
    text
}

/// A user's text in quotes, cut short and with control characters made visible.
pub fn quote(text: impl AsRef<[u8]>) -> String {
    fn quote_bytes(text: &[u8]) -> String {
        let text = String::from_utf8_lossy(&text[..text.len().min(400)]);
        let mut characters =
            text.chars().map(|c| if c.is_control() { if c == '\t' { ' ' } else { '\u{FFFD}' } } else { c });
        let start: String = characters.by_ref().take(80).collect();
        format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
    }
    quote_bytes(text.as_ref())
}

pub fn describe_key(key: Key) -> &'static str {
    match key {
        Key::UserAgent => "Starts a group of rules for a crawler",
        Key::Allow => "Opens paths that a shorter Disallow would block",
        Key::Disallow => "Asks crawlers not to fetch paths that start with this",
        Key::Sitemap => "The full address of a sitemap, for every crawler",
        Key::CrawlDelay => "Seconds between requests. Google and Yandex ignore it",
        Key::Host => "Named the preferred mirror for Yandex, until 2018",
        Key::CleanParam => "Query parameters that Yandex should disregard",
        Key::RequestRate => "Requests per period, such as 1/5s. Few crawlers read it",
        Key::VisitTime => "Hours for crawling, such as 0400-0845. Few crawlers read it",
        Key::ContentSignal => "States consent to search, ai-input and ai-train, as yes or no",
        Key::ContentUsage => "States consent to search, ai-use and train-ai, as y or n",
        Key::License => "The full address of an RSL licence",
        Key::Unknown => "Not a known directive",
    }
}

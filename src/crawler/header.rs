//! Finds the crawler's name in a User-Agent header.

use super::Chain;
use crate::bytes::{contains_ignore_case, eq_ignore_case, starts_with_ignore_case};

/// Products that browsers, and crawlers posing as them, put first, last or after `compatible`.
const BROWSERS: [&[u8]; 7] = [b"mozilla", b"opera", b"msie", b"konqueror", b"safari", b"firefox", b"gecko"];
const CRAWLER_WORDS: [&[u8]; 7] =
    [b"bot", b"spider", b"crawl", b"slurp", b"google-", b"-user", b"externalhit"];
/// A phone maker.
const NOT_A_CRAWLER: &[u8] = b"cubot";

/// A bare name is returned as given. A header without a crawler gives `*`.
pub fn crawler_name(agent: &str) -> &str {
    let given = trim(agent.as_bytes());
    let name = if given.iter().any(|byte| b"/(".contains(byte)) { name_in_header(given) } else { given };
    str::from_utf8(name).ok().filter(|name| !name.is_empty()).unwrap_or("*")
}

/// Takes the first of these that the header has: a leading product that is plainly a crawler; such a
/// product after `compatible`; a leading product that is no browser; anything but a browser after
/// `compatible`; a later product that is plainly a crawler; the product before a contact address.
fn name_in_header(header: &[u8]) -> &[u8] {
    let leading = product(header);
    let (mut compatible, mut named, mut signed) = (None, None, None);
    let mut previous: &[u8] = &[];
    for part in header.split(|byte| b";(),".contains(byte)).map(trim).filter(|part| !part.is_empty()) {
        if part.split(is_gap).next().is_some_and(is_contact) {
            signed = signed.or(words(previous).last());
        } else if eq_ignore_case(previous, b"compatible") && !is_browser(product(part)) {
            compatible = compatible.or(Some(product(part)));
        } else if !contains_ignore_case(part, NOT_A_CRAWLER) {
            named = named.or(words(part).find(|word| looks_like_crawler(word)));
        }
        previous = part;
    }
    let own = Some(leading).filter(|name| !is_browser(name));
    let plain = [own, compatible].into_iter().flatten().find(|name| looks_like_crawler(name));
    plain.or(own).or(compatible).or(named).or(signed).filter(|name| !is_browser(name)).unwrap_or_default()
}

/// The name that `part` starts with, without its version or address.
#[inline(never)]
fn product(part: &[u8]) -> &[u8] {
    let ends_name = |at: &usize| match part[*at..] {
        [b'/' | b':' | b'+' | b';' | b'(', ..] | [b' ', b'0'..=b'9', ..] | [b' ', b'v', b'0'..=b'9', ..] => {
            true
        }
        [b' ', ..] => starts_with_ignore_case(&part[at + 1..], b"http") || part[at + 1..].starts_with(b"- "),
        _ => false,
    };
    trim(&part[..(0..part.len()).find(ends_name).unwrap_or(part.len())])
}

/// Each product in `part`, up to any address.
fn words(part: &[u8]) -> impl Iterator<Item = &[u8]> {
    let products = part.split(is_gap).take_while(|word| !is_contact(word)).map(product);
    products.filter(|word| word.first().is_some_and(u8::is_ascii_alphabetic))
}

fn is_gap(byte: &u8) -> bool {
    b" +".contains(byte)
}

#[inline(never)]
fn is_browser(name: &[u8]) -> bool {
    BROWSERS.iter().any(|browser| eq_ignore_case(name, browser))
}

#[inline(never)]
fn is_contact(word: &[u8]) -> bool {
    word.contains(&b'@') || contains_ignore_case(word, b"://") || starts_with_ignore_case(word, b"www.")
}

#[inline(never)]
fn looks_like_crawler(name: &[u8]) -> bool {
    CRAWLER_WORDS.iter().any(|word| contains_ignore_case(name, word)) || Chain::of(name).is_some()
}

/// Logs quote headers, and IIS writes `+` for each space.
#[inline(never)]
fn trim(mut text: &[u8]) -> &[u8] {
    while let [b'"' | b'+' | ..=b' ', rest @ ..] | [rest @ .., b'"' | b'+' | ..=b' '] = text {
        text = rest;
    }
    text
}

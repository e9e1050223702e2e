//! Finds the crawler's name in a User-Agent header.

use super::Chain;
use crate::bytes::{contains_ignore_case, eq_ignore_case, starts_with_ignore_case};

// Each list is one string, which is smaller in the module than an array of slices.
/// What browsers say of themselves and their platforms, and crawlers copy.
pub const ORDINARY: &str = "mozilla opera msie konqueror safari mobilesafari firefox gecko chrome edge applewebkit \
    khtml trident version mobile lynx links elinks w3m midori compatible windows win64 \
    wow64 x64 x11 sv1 linux ubuntu android macintosh intel cpu iphone ipad rv en";
/// A header with one of these is a browser's, until something shows otherwise: browsers have countless names.
pub const ENGINES: &str = "gecko webkit msie trident presto khtml firefox chrome/ safari/ lynx links";
/// Old phones start with their model.
const PHONES: &str = "midp- maui";
pub const CRAWLER_WORDS: &str = "bot spider crawl";
/// Words for a program's job. A phone's name may have them too.
const JOB_WORDS: &str = "google- -google -user -agent external fetch scrap archiv preview proxy scan \
    check validat index favicon lighthouse headless phantomjs";
/// Words that say what a program is, and not which.
pub const KINDS: &str = "bot robot spider crawler webcrawler";
/// A phone maker, and what follows a phone's model.
const DEVICES: &str = "cubot build/";

/// The name in a header, or nothing for a browser's. `+` is not a gap here: the caller has replaced it.
///
/// It is the first of these that the header has: a leading product that is plainly a crawler; such a product
/// after `compatible`; a leading product; a product after `compatible`; a later product that is plainly a
/// crawler; the product before a contact address; any other product, unless the header is a browser's.
pub fn name_in_header(header: &[u8]) -> &[u8] {
    let (is_browser, is_phone) = (has_any(header, ENGINES), has_any(header, PHONES));
    let mut best: (u8, &[u8]) = (0, &[]);
    let (mut previous, mut follows_compatible, mut is_signed): (&[u8], _, _) = (&[], false, false);
    let mut is_leading = true;
    for part in header.split(|byte| b";(),[]".contains(byte)) {
        let mut rest = trim(part);
        while !rest.is_empty() {
            let (product, is_versioned, after) = next_product(rest);
            let is_address = product.is_empty() && is_contact(split_word(rest).0);
            let first = split_word(product).0;
            // `U`, `en-US` and `like Googlebot` name nothing.
            let is_name =
                (is_leading || is_versioned || !matches!(product, [_] | [_, _] | [_, _, b'-' | b'_', _, _]))
                    && !matches!(product, [] | [b'.', ..])
                    && !is_any(first, "like not");
            let is_own = is_name && !is_any(first, ORDINARY);
            let is_plain = has_any(product, CRAWLER_WORDS) || Chain::of(product).is_some();
            // `VoilaBot BETA` is `VoilaBot`, but `Sogou web spider` stays whole.
            let crawler = find_word(product, is_crawler);
            let name = crawler.filter(|_| !says_kind(product)).unwrap_or(product);
            let says_job =
                crawler.is_some() || says_kind(product) || (is_browser && has_any(product, JOB_WORDS));
            let found = if is_address {
                is_signed = true;
                (3, previous)
            } else if is_own && (follows_compatible || (is_leading && (is_plain || !is_phone))) {
                (5 + u8::from(is_leading) + 2 * u8::from(is_plain), name)
            } else if is_name && says_job && !has_any(part, DEVICES) {
                (4, name)
            } else if is_own && !is_phone && (!is_browser || (is_signed && is_versioned)) {
                (1 + u8::from(is_versioned), product)
            } else {
                (0, product)
            };
            if found.0 > best.0 && !found.1.is_empty() {
                best = found;
            }
            if !product.is_empty() {
                previous = if is_own { product } else { &[] };
            }
            (follows_compatible, is_leading) = (is_any(product, "compatible"), false);
            rest = after;
        }
    }
    best.1
}

/// The first word of a name whose other words describe it: `Seekport Crawler`, `Xenu Link Sleuth`.
pub fn brand(name: &str) -> &str {
    let (first, rest) = split_word(name.as_bytes());
    // A word as short as `Web` or `The` is nobody's brand.
    let is_described = says_kind(rest) || (first.len() > 3 && rest.contains(&b' '));
    // A name with a chain of its own is that crawler's alone.
    name.get(..first.len()).filter(|_| is_described && Chain::of(first).is_none()).unwrap_or("")
}

/// The words that `text` starts with, up to a version or an address; whether `/` follows; and the rest.
fn next_product(text: &[u8]) -> (&[u8], bool, &[u8]) {
    let (mut end, mut rest) = (0, text);
    while !rest.is_empty() {
        let ((word, after), start) = (split_word(rest), text.len() - rest.len());
        if is_contact(word) {
            return (&text[..end], false, if start == 0 { after } else { rest });
        }
        // `360Spider` and `008/0.83` are names.
        let is_version = matches!(word, [b'0'..=b'9', ..] | [b'v' | b'V', b'0'..=b'9', ..])
            && !has_any(word, CRAWLER_WORDS)
            && (start > 0 || !word.contains(&b'/'));
        let length = if is_version || is_any(word, "- for by") { 0 } else { name_length(word) };
        if length > 0 {
            end = start + length;
        }
        rest = after;
        if length < word.len() {
            return (&text[..end], word[length] == b'/', rest);
        }
    }
    (&text[..end], false, rest)
}

/// How much of a word comes before its version, as in `Wget/1.12` and `larbin_2.6`.
fn name_length(word: &[u8]) -> usize {
    let ends_name =
        |at: &usize| matches!(word[*at..], [b'/' | b':' | b'=', ..] | [b'-' | b'_', b'0'..=b'9', b'.', ..]);
    (0..word.len()).find(ends_name).unwrap_or(word.len())
}

#[inline(never)]
fn says_kind(name: &[u8]) -> bool {
    find_word(name, |word| is_any(word, KINDS)).is_some()
}

#[inline(never)]
fn is_crawler(word: &[u8]) -> bool {
    (has_any(word, CRAWLER_WORDS) && !is_any(word, KINDS)) || is_listed(word)
}

/// A family does not count: `Google Pixel` is a phone, and `YandexSearch` an app.
#[inline(never)]
fn is_listed(word: &[u8]) -> bool {
    Chain::of(word).is_some_and(|chain| eq_ignore_case(chain.name.as_bytes(), word))
        && !is_any(word, "yandex")
}

#[inline(never)]
fn is_contact(word: &[u8]) -> bool {
    has_any(word, "://")
        || starts_with_ignore_case(word, b"www.")
        || (has_any(word, "@") && has_any(word, "."))
}

/// The first word, and the text after it.
#[inline(never)]
fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    let (word, rest) = text.split_at(text.iter().take_while(|&&byte| byte != b' ').count());
    (word, trim(rest))
}

#[inline(never)]
pub fn find_word(text: &[u8], test: fn(&[u8]) -> bool) -> Option<&[u8]> {
    text.split(|&byte| byte == b' ').find(|word| test(word))
}

#[inline(never)]
fn fits_any(text: &[u8], list: &str, fits: fn(&[u8], &[u8]) -> bool) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| fits(text, listed))
}

#[inline(never)]
pub fn is_any(word: &[u8], list: &str) -> bool {
    fits_any(word, list, eq_ignore_case)
}

#[inline(never)]
pub fn has_any(text: &[u8], list: &str) -> bool {
    fits_any(text, list, contains_ignore_case)
}

/// Without surrounding space, or the quotes that logs add.
#[inline(never)]
pub fn trim(mut text: &[u8]) -> &[u8] {
    while let [b'"' | b'+' | ..=b' ', rest @ ..] | [rest @ .., b'"' | b'+' | ..=b' '] = text {
        text = rest;
    }
    text
}

//! The combined format of Apache and nginx, with or without a host in front:
//! `ADDRESS - USER [TIME] "GET /a HTTP/1.1" STATUS BYTES "REFERER" "AGENT"`. Further fields are ignored.

use std::borrow::Cow;
use std::net::IpAddr;

use memchr::{memchr, memrchr};

use super::{Escapes, Peers, Request, Skip};
use crate::bytes::{Window, is};
use crate::logs::time::{COMBINED_BYTES, Time};
use crate::matcher::normalize::unescape;

/// The quote that ends a field which starts at `from`.
#[inline(always)]
fn closing_quote(line: Window, mut from: usize) -> Result<usize, Skip> {
    loop {
        let at = line.position(from, |block| is(block, b'"') | is(block, b'\\'));
        match line.get(at) {
            Some(b'"') => return Ok(at),
            Some(_) => from = at + 2,
            None => return Err(Skip::Junk),
        }
    }
}

/// Whether this is ` STATUS BYTES`.
fn is_answer(text: &[u8]) -> bool {
    matches!(text, [b' ', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b' ', b'0'..=b'9' | b'-', ..])
}

#[inline(always)]
pub fn parse(line: Window<'_>) -> Result<Request<'_>, Skip> {
    let bytes = line.bytes();
    let mut quote = line.position_of(0, b'"');
    // Apache writes an empty user as `""`.
    while quote < line.len() && !bytes[..quote].ends_with(b"] ") {
        quote = line.position_of(quote + 1, b'"');
    }
    let request_end = closing_quote(line, quote + 1)?;
    let referer = line.position_of(request_end + 1, b'"');
    if !is_answer(&bytes[request_end + 1..referer]) {
        return Err(Skip::Junk);
    } else if referer == line.len() {
        return Err(Skip::NoAgent);
    }
    let referer_end = closing_quote(line, referer + 1)?;
    if !bytes[referer_end..].starts_with(b"\" \"") {
        return Err(Skip::Junk);
    }
    let agent = &bytes[referer_end + 3..closing_quote(line, referer_end + 3)?];

    let before = &bytes[..quote - 2];
    let usual = before.len().checked_sub(COMBINED_BYTES + 1).filter(|&at| before[at] == b'[');
    let bracket = usual.or_else(|| memrchr(b'[', before)).ok_or(Skip::Junk)?;
    Ok(Request {
        agent,
        target: target(line.slice(quote + 1..request_end)).ok_or(Skip::Other)?,
        query: &[],
        time: Time::Text(&before[bracket + 1..]),
        peers: Peers::Head(&before[..bracket]),
        escapes: Escapes::Backslash,
    })
}

/// The middle of `GET /a HTTP/1.1`.
#[inline(always)]
fn target(request: Window<'_>) -> Option<&[u8]> {
    let rest = request.bytes().get(request.position_of(0, b' ') + 1..)?;
    let target = match rest {
        [target @ .., b' ', b'H', b'T', b'T', b'P', b'/', _, b'.', _]
        | [target @ .., b' ', b'H', b'T', b'T', b'P', b'/', _] => target,
        _ => rest,
    };
    (request.peek(0).is_ascii_uppercase() && matches!(target, [b'/' | b'h', ..])).then_some(target)
}

/// From `ADDRESS - USER `, or the same after `HOST:PORT `.
pub fn host_and_address(head: &[u8]) -> (&[u8], &[u8]) {
    let mut words = head.split(|&byte| byte == b' ');
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let is_address = |word| str::from_utf8(word).is_ok_and(|word| word.parse::<IpAddr>().is_ok());
    match first.strip_suffix(b",") {
        // A proxy's list of addresses, with the client's first.
        Some(client) => (&[], client),
        None if second != b"-" && (is_address(second) || !is_address(first)) => (first, second),
        None => (&[], first),
    }
}

/// Apache writes `\"`, `\t` and `\xc3`, and nginx only the last kind.
pub fn unescaped(mut text: &[u8]) -> Cow<'_, [u8]> {
    let mut plain = Vec::new();
    while let Some(at) = memchr(b'\\', text) {
        let (byte, len) = match text[at + 1..] {
            [b'x', high, low, ..] => unescape(&[b'%', high, low]).map_or((b'\\', 1), |byte| (byte, 4)),
            [b't', ..] => (b'\t', 2),
            [b'n', ..] => (b'\n', 2),
            [b'r', ..] => (b'\r', 2),
            [escaped @ (b'"' | b'\\'), ..] => (escaped, 2),
            _ => (b'\\', 1),
        };
        plain.extend_from_slice(&text[..at]);
        plain.push(byte);
        text = &text[at + len..];
    }
    if plain.is_empty() { text.into() } else { [&plain, text].concat().into() }
}

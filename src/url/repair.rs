//! Has a real URL parser repair what a browser would: white space, backslashes and dot segments.

use super::{Site, UrlError};
use crate::bytes::{BLOCK, Window, is, lanes};
use crate::matcher::normalize::{escape, unescape};

/// What a WHATWG URL parser makes of a URL.
#[derive(Clone, Debug)]
pub struct ParsedUrl {
    /// `scheme://host`, with any port but the default.
    pub origin: String,
    /// The path and query, a bare `?` included.
    pub path: String,
}

/// Resolves `url` against `base`. `None` if it is invalid or has no host.
pub type UrlParser = fn(url: &str, base: &str) -> Option<ParsedUrl>;

/// Stands before the escape of a byte that must come back as typed. URL parsers leave it alone.
const SHIELD: u8 = b'~';

/// Whether a browser might change more of this path and query than its escapes. The URL is trimmed.
pub fn is_needed(path: Window) -> bool {
    let query = path.position_of(0, b'?');
    let folders = path.slice(0..query);
    path.position(0, |b| is(b, b'\t') | is(b, b'\n') | is(b, b'\r')) < path.len()
        || folders.position_of(0, b'\\') < query
        || has_dot_segment(folders)
}

fn has_dot_segment(folders: Window) -> bool {
    (0..folders.len()).step_by(BLOCK).any(|at| {
        let next = folders.block(at + 1);
        let suspects = is(folders.block(at), b'/') & (is(next, b'.') | is(next, b'%'));
        lanes(suspects.to_bitmask()).any(|lane| {
            let segment = folders.bytes().get(at + lane + 1..).unwrap_or_default();
            matches!(segment, [b'.'] | [b'.', b'.' | b'/' | b'%', ..] | [b'%', b'2', b'e' | b'E', ..])
        })
    })
}

/// The bytes that a URL parser looks at.
fn significant(url: &[u8]) -> impl Iterator<Item = u8> {
    url.iter().copied().skip_while(|&byte| byte <= b' ').filter(|byte| !b"\t\n\r".contains(byte))
}

fn is_slash(byte: u8) -> bool {
    byte == b'/' || byte == b'\\'
}

/// Whether `url` starts with `scheme://`.
pub fn has_scheme(url: &[u8]) -> bool {
    let mut bytes = significant(url);
    bytes.next().is_some_and(|first| first.is_ascii_alphabetic())
        && bytes.find(|byte| !(byte.is_ascii_alphanumeric() || b"+-.".contains(byte))) == Some(b':')
        && bytes.next().is_some_and(is_slash)
        && bytes.next().is_some_and(is_slash)
}

/// Parses a trimmed `url`. Pass the resulting path to [`restore`].
#[cold]
pub fn repair(site: &Site, url: &[u8]) -> Result<ParsedUrl, UrlError> {
    if !(significant(url).next().is_some_and(is_slash) || has_scheme(url)) {
        return Err(UrlError::Invalid);
    }
    let base = site.origin().and_then(|origin| str::from_utf8(origin.bytes()).ok());
    let shielded = shield(url);
    let url = str::from_utf8(&shielded).map_err(|_| UrlError::Invalid)?;
    (site.parser)(url, base.unwrap_or("http://any.invalid")).ok_or(UrlError::Invalid)
}

/// Hides the bytes after the host that a parser might escape. Google compares them as typed, and an
/// explanation points at them.
fn shield(url: &[u8]) -> Vec<u8> {
    let relative = !has_scheme(url) && significant(url).take(2).filter(|&byte| is_slash(byte)).count() < 2;
    let (mut slashes, mut in_host, mut in_path) = (0, false, relative);
    let mut shielded = Vec::new();
    for byte in significant(url) {
        if is_slash(byte) || byte == b'?' || byte == b'#' {
            slashes += 1;
            in_path |= in_host;
        } else {
            in_host |= slashes >= 2;
        }
        if in_path && matches!(byte, 0..=b' ' | b'"' | b'\'' | b'<' | b'>' | b'^' | b'`' | b'{'..) {
            shielded.push(SHIELD);
            shielded.extend_from_slice(&escape(byte));
        } else {
            shielded.push(byte);
        }
    }
    shielded
}

/// Undoes the shielding in a parsed path.
pub fn restore(path: &str) -> Vec<u8> {
    let mut restored = Vec::new();
    let mut rest = path.as_bytes();
    while let [first, tail @ ..] = rest {
        let shielded = unescape(tail).filter(|_| *first == SHIELD);
        restored.push(shielded.unwrap_or(*first));
        rest = if shielded.is_some() { &tail[3..] } else { tail };
    }
    restored
}

#[cfg(feature = "url")]
pub fn parse_with_url_crate(url: &str, base: &str) -> Option<ParsedUrl> {
    use url::Position::{AfterPort, AfterQuery, BeforeHost, BeforePath};
    let url = url::Url::parse(base).ok()?.join(url).ok().filter(url::Url::has_host)?;
    let origin = format!("{}://{}", url.scheme(), &url[BeforeHost..AfterPort]);
    Some(ParsedUrl { origin, path: url[BeforePath..AfterQuery].to_owned() })
}

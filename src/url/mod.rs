//! From a URL as given to the path that rules are matched against.
//!
//! Nearly every URL is plain: it needs no repair, and its path can be matched where it lies. All others
//! go to a real URL parser, which the host supplies.

mod repair;
mod trace;

use std::fmt;

pub use repair::{ParsedUrl, UrlParser};
pub(crate) use trace::trace;

use crate::bytes::{AsciiSet, BLOCK, Window, is};
use crate::crawler::Escaping;
use crate::matcher::normalize::{PLAIN, Side, normalize};

/// The longest URL that is checked: 64 KiB.
pub const MAX_URL_BYTES: usize = 64 << 10;

const HOST: AsciiSet = AsciiSet::of(b"abcdefghijklmnopqrstuvwxyz0123456789.-_");

/// Why a URL has no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UrlError {
    /// It is not `scheme://host/…`, `//host/…` or a path that starts with `/`.
    Invalid,
    /// The file governs another origin.
    OtherOrigin,
    /// It is longer than [`MAX_URL_BYTES`].
    TooLong,
}

impl fmt::Display for UrlError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Invalid => "the URL is neither absolute nor a path that starts with /",
            Self::OtherOrigin => "the URL belongs to another origin than the robots.txt file",
            Self::TooLong => "the URL is longer than 64 KiB",
        })
    }
}

impl std::error::Error for UrlError {}

/// The URLs that a file governs.
#[derive(Clone, Debug)]
pub struct Site {
    /// The serialised origin, then one block of slack. Empty for any origin.
    origin: Vec<u8>,
    parser: UrlParser,
}

#[cfg(feature = "url")]
impl Default for Site {
    /// Any origin.
    fn default() -> Self {
        Self::with_parser(repair::parse_with_url_crate)
    }
}

impl Site {
    /// Any origin, with a WHATWG URL parser of the caller's choice.
    pub fn with_parser(parser: UrlParser) -> Self {
        Self { origin: Vec::new(), parser }
    }

    /// Only the origin of `url`.
    ///
    /// # Errors
    ///
    /// [`UrlError::Invalid`] unless `url` is `scheme://host…`.
    pub fn only(self, url: &str) -> Result<Self, UrlError> {
        self.only_of(Window::copy(url.as_bytes(), &mut Vec::new()))
    }

    pub(crate) fn only_of(mut self, url: Window) -> Result<Self, UrlError> {
        match any_plain_origin(url).filter(|origin| is_serialised(origin)) {
            Some(origin) => Window::copy(origin, &mut self.origin),
            None if repair::has_scheme(url.bytes()) => Window::copy(
                repair::repair(&self, url.bytes().trim_ascii())?.origin.as_bytes(),
                &mut self.origin,
            ),
            None => return Err(UrlError::Invalid),
        };
        Ok(self)
    }

    /// Only an origin that [`Self::origin`] gave, or any if that is empty.
    #[cfg(all(feature = "wasm", not(all(feature = "tools", target_family = "wasm"))))]
    pub(crate) fn only_serialised(mut self, origin: &[u8]) -> Self {
        if !origin.is_empty() {
            Window::copy(origin, &mut self.origin);
        }
        self
    }

    #[inline(always)]
    pub(crate) fn origin(&self) -> Option<Window<'_>> {
        (!self.origin.is_empty()).then(|| Window::padded(&self.origin))
    }

    /// The normalised path and query of `url`, in place if possible and otherwise in `scratch`.
    #[inline(always)]
    pub(crate) fn path<'a>(
        &self,
        url: Window<'a>,
        escaping: Escaping,
        scratch: &'a mut Vec<u8>,
    ) -> Result<Window<'a>, UrlError> {
        match self.plain_path(url) {
            Some(path) => Ok(path),
            None => self.rewritten_path(url, escaping, scratch),
        }
    }

    /// The path and query of a URL on this site, if they are their own normal form in every dialect.
    #[inline(always)]
    pub(crate) fn plain_path<'a>(&self, url: Window<'a>) -> Option<Window<'a>> {
        let start = match (url.ahead(0), self.origin()) {
            ([b'/', second, ..], _) => (*second != b'/').then_some(0),
            (_, Some(origin)) => url.has_at(0, origin).then_some(origin.len()),
            (_, None) => plain_origin(url),
        };
        Some(url.from(start?))
            .filter(|path| path.get(0) == Some(b'/') && url.len() <= MAX_URL_BYTES && is_plain(*path))
    }

    /// Where the path starts, if that is clear without a URL parser.
    fn path_start(&self, url: Window) -> Result<Option<usize>, UrlError> {
        if url.get(0) == Some(b'/') {
            return Ok((url.get(1) != Some(b'/')).then_some(0));
        }
        let Some(plain) = any_plain_origin(url) else { return Ok(None) };
        if self.origin().is_none_or(|origin| origin.len() == plain.len() && url.has_at(0, origin)) {
            Ok(Some(plain.len()))
        } else if is_serialised(plain) {
            Err(UrlError::OtherOrigin)
        } else {
            Ok(None)
        }
    }

    /// [`Self::path`] without its fast path.
    #[inline(never)]
    pub(crate) fn rewritten_path<'a>(
        &self,
        url: Window,
        escaping: Escaping,
        scratch: &'a mut Vec<u8>,
    ) -> Result<Window<'a>, UrlError> {
        if url.len() > MAX_URL_BYTES {
            return Err(UrlError::TooLong);
        }
        scratch.clear();
        self.with_typed_path(url, &mut |path| {
            if path.get(0) != Some(b'/') {
                scratch.push(b'/');
            }
            normalize(path, Side::Path, escaping, scratch);
        })?;
        Ok(Window::pad(scratch))
    }

    /// Hands over the path and query that a browser would request, with each character as it was typed.
    fn with_typed_path(&self, url: Window, take: &mut dyn FnMut(Window)) -> Result<(), UrlError> {
        // Lists that were split at line feeds have a CR on every URL, so this much is not left to the parser.
        let spaces = |bytes: &mut dyn Iterator<Item = &u8>| bytes.take_while(|&&byte| byte <= b' ').count();
        let url = url.slice(0..url.len() - spaces(&mut url.bytes().iter().rev()));
        let url = url.from(spaces(&mut url.bytes().iter()));
        match self.path_start(url)?.map(|start| url.slice(start..url.position_of(start, b'#'))) {
            Some(path) if !repair::is_needed(path) => take(path),
            _ => {
                let parsed = repair::repair(self, url.bytes())?;
                if self.origin().is_some_and(|origin| origin.bytes() != parsed.origin.as_bytes()) {
                    return Err(UrlError::OtherOrigin);
                }
                take(Window::pad(&mut repair::restore(&parsed.path)));
            }
        }
        Ok(())
    }
}

/// The length of a leading `http://host` or `https://host:port` that has nothing unusual about it.
#[inline(always)]
fn plain_origin(url: Window) -> Option<usize> {
    let host = match url.ahead(0).first_chunk().filter(|_| url.len() >= 8)? {
        b"https://" => 8,
        [b'h', b't', b't', b'p', b':', b'/', b'/', _] => 7,
        _ => return None,
    };
    let end = url.position(host, |block| HOST.outside(block));
    (end > host).then(|| if url.peek(end) == b':' { port_end(url, end) } else { end })
}

/// Any four digits are a valid port.
#[inline(never)]
fn port_end(url: Window, colon: usize) -> usize {
    let digits = url.bytes().iter().skip(colon + 1).take(4).take_while(|byte| byte.is_ascii_digit());
    url.len().min(colon + 1 + digits.count())
}

/// The origin of a whole URL, if it is plain.
#[inline(never)]
fn any_plain_origin(url: Window<'_>) -> Option<&[u8]> {
    let end = plain_origin(url)?;
    matches!(url.get(end), None | Some(b'/' | b'?' | b'#')).then(|| url.slice(0..end).bytes())
}

/// Whether a URL parser would leave a plain origin as it is: it has no port, and is no IP address.
fn is_serialised(origin: &[u8]) -> bool {
    let last_label = origin.rsplit(|byte| b"./".contains(byte)).next().unwrap_or_default();
    !last_label.is_empty() && last_label.iter().all(u8::is_ascii_lowercase)
}

/// Whether a path, which is not empty, has only plain bytes, and surely no dot segment.
#[inline(always)]
fn is_plain(path: Window) -> bool {
    let mut rest = path;
    loop {
        // Most paths fit four blocks. Testing all four is cheaper than a branch that cannot be predicted.
        let unusual = |offset: usize| {
            let at = offset.min(rest.len() - 1);
            let block = rest.block(at);
            let lanes = PLAIN.outside(block) | (is(block, b'/') & is(rest.block(at + 1), b'.'));
            u64::from(lanes.to_bitmask()) << offset
        };
        let plain =
            (unusual(0) | unusual(BLOCK) | unusual(2 * BLOCK) | unusual(3 * BLOCK)).trailing_zeros() as usize;
        if plain >= rest.len() || plain < 4 * BLOCK {
            return plain >= rest.len();
        }
        rest = rest.from(plain);
    }
}

//! From a URL as given to the path that rules are matched against.
//!
//! Nearly every URL is plain: it needs no repair, and its path can be matched where it lies. All others
//! go to a real URL parser, which the host supplies.

mod repair;
mod trace;

use std::fmt;

pub use repair::{ParsedUrl, UrlParser};
pub(crate) use trace::trace;

use crate::bytes::{AsciiSet, BLOCK, Window, is, padded};
use crate::crawler::Escaping;
use crate::matcher::normalize::{PLAIN, Side, normalize};

/// The longest URL that is checked: 64 KiB.
pub const MAX_URL_BYTES: usize = 64 << 10;

const HOST: AsciiSet = AsciiSet::of(b"abcdefghijklmnopqrstuvwxyz0123456789.-_");

/// Why a URL has no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let window = Window::from(url.as_bytes());
        let origin = match plain_origin(window).filter(|&end| is_serialised(&window.bytes()[..end])) {
            Some(end) => &url.as_bytes()[..end],
            None if repair::has_scheme(url.as_bytes()) => {
                &repair::repair(&self, url.as_bytes())?.origin.into_bytes()
            }
            None => return Err(UrlError::Invalid),
        };
        Ok(Self { origin: [origin, &[0; BLOCK]].concat(), ..self })
    }

    #[inline(always)]
    fn origin(&self) -> Option<Window<'_>> {
        Some(Window::new(&self.origin, 0..self.origin.len().checked_sub(BLOCK)?))
    }

    /// The normalised path and query of `url`, in place if possible and otherwise in `scratch`.
    #[inline(always)]
    pub(crate) fn path<'a>(
        &self,
        url: Window<'a>,
        escaping: Escaping,
        scratch: &'a mut Vec<u8>,
    ) -> Result<Window<'a>, UrlError> {
        if url.len() > MAX_URL_BYTES {
            return Err(UrlError::TooLong);
        }
        let start = self.path_start(url)?;
        match start.map(|start| url.slice(start..url.len())) {
            Some(path) if path.get(0) == Some(b'/') && is_plain(path) => Ok(path),
            _ => self.rewritten_path(url, start, escaping, scratch),
        }
    }

    /// Where the path starts, if that is clear without a URL parser.
    #[inline(always)]
    fn path_start(&self, url: Window) -> Result<Option<usize>, UrlError> {
        if url.get(0) == Some(b'/') {
            return Ok((url.get(1) != Some(b'/')).then_some(0));
        }
        let Some(origin) = self.origin() else { return Ok(plain_origin(url)) };
        if url.has_at(0, origin) && ends_origin(url, origin.len()) {
            return Ok(Some(origin.len()));
        }
        match plain_origin(url) {
            Some(end) if is_serialised(&url.bytes()[..end]) => Err(UrlError::OtherOrigin),
            _ => Ok(None),
        }
    }

    #[inline(never)]
    fn rewritten_path<'a>(
        &self,
        url: Window,
        start: Option<usize>,
        escaping: Escaping,
        scratch: &'a mut Vec<u8>,
    ) -> Result<Window<'a>, UrlError> {
        scratch.clear();
        self.with_typed_path(url, start, &mut |path| {
            if path.get(0) != Some(b'/') {
                scratch.push(b'/');
            }
            normalize(path, Side::Path, escaping, scratch);
        })?;
        let len = scratch.len();
        scratch.extend_from_slice(&[0; BLOCK]);
        Ok(Window::new(scratch, 0..len))
    }

    /// Hands over the path and query that a browser would request, with each character as it was typed.
    fn with_typed_path(
        &self,
        url: Window,
        start: Option<usize>,
        take: &mut dyn FnMut(Window),
    ) -> Result<(), UrlError> {
        match start.map(|start| url.slice(start..url.position_of(start, b'#'))) {
            Some(path) if !repair::is_needed(path) => take(path),
            _ => {
                let parsed = repair::repair(self, url.bytes())?;
                if self.origin().is_some_and(|origin| origin.bytes() != parsed.origin.as_bytes()) {
                    return Err(UrlError::OtherOrigin);
                }
                take(repair::restore(&parsed.path).as_slice().into());
            }
        }
        Ok(())
    }
}

/// The length of a leading `http://host` or `https://host:port` that has nothing unusual about it.
#[inline(always)]
fn plain_origin(url: Window) -> Option<usize> {
    let scheme = if url.get(4) == Some(b's') {
        Window::new(const { &padded(b"https://") }, 0..8)
    } else {
        Window::new(const { &padded(b"http://") }, 0..7)
    };
    if !url.has_at(0, scheme) {
        return None;
    }
    let mut end = url.position(scheme.len(), |block| HOST.outside(block));
    if end == scheme.len() {
        return None;
    }
    if url.get(end) == Some(b':') {
        // Any four digits are a valid port.
        end += 1 + url.bytes()[end + 1..].iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    }
    ends_origin(url, end).then_some(end)
}

#[inline(always)]
fn ends_origin(url: Window, at: usize) -> bool {
    matches!(url.get(at), None | Some(b'/' | b'?' | b'#'))
}

/// Whether a URL parser would leave a plain origin as it is: it has no port, and is no IP address.
fn is_serialised(origin: &[u8]) -> bool {
    let last_label = origin.rsplit(|byte| b"./".contains(byte)).next().unwrap_or_default();
    !last_label.is_empty() && last_label.iter().all(u8::is_ascii_lowercase)
}

/// Whether a path is its own normal form in every dialect, and has no dot segment.
#[inline(always)]
fn is_plain(path: Window) -> bool {
    let mut at = 0;
    loop {
        let block = path.block(at);
        let unusual = (PLAIN.outside(block) | (is(block, b'/') & is(path.block(at + 1), b'.'))).to_bitmask();
        let first = at + (unusual | 1 << BLOCK).trailing_zeros() as usize;
        if unusual != 0 || first >= path.len() {
            return first >= path.len();
        }
        at = first;
    }
}

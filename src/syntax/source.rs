//! The bytes of a file, ready to be split into lines.

use std::borrow::Cow;
use std::fmt;

use super::{Cuts, Lines, Span};
use crate::bytes::Window;

/// The largest file that is read: 16 MiB.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The file is longer than [`MAX_FILE_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the robots.txt file is larger than 16 MiB")
    }
}

impl std::error::Error for TooLarge {}

/// A file's content. UTF-16 with a byte order mark is held as UTF-8; all other bytes stay as they are.
#[derive(Clone, Debug)]
pub struct Source {
    /// The content, then one block of slack.
    buffer: Vec<u8>,
    /// For UTF-16, whether it is big-endian.
    utf16: Option<bool>,
    saved_len: usize,
}

impl Source {
    /// Copies a file.
    ///
    /// # Errors
    ///
    /// [`TooLarge`]. No content is an error.
    pub fn new(bytes: &[u8]) -> Result<Self, TooLarge> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(TooLarge);
        }
        let decoded = decode_utf16(bytes);
        let content = decoded.as_ref().map_or(bytes, String::as_bytes);
        let mut buffer = Vec::new();
        Window::copy(content, &mut buffer);
        Ok(Self { buffer, utf16: decoded.is_some().then(|| bytes[0] == 0xFE), saved_len: bytes.len() })
    }

    pub(crate) fn empty() -> Self {
        Self { buffer: vec![0; crate::bytes::BLOCK], utf16: None, saved_len: 0 }
    }

    /// The content that spans refer to.
    pub fn bytes(&self) -> &[u8] {
        self.whole().bytes()
    }

    /// The bytes of a span.
    #[inline(always)]
    pub fn get(&self, span: Span) -> &[u8] {
        self.window(span).bytes()
    }

    /// The first line's ending, or else a line feed.
    pub fn newline(&self) -> &'static str {
        match self.lines().next().map(|line| self.get(Span { start: line.text.end, end: line.raw.end })) {
            Some(b"\r\n") => "\r\n",
            Some(b"\r") => "\r",
            _ => "\n",
        }
    }

    /// Whether the file was saved as UTF-16.
    pub fn is_utf16(&self) -> bool {
        self.utf16.is_some()
    }

    /// The size of the file in its own encoding.
    pub(crate) fn saved_len(&self) -> usize {
        self.saved_len
    }

    /// Turns edited content back into the file's own encoding.
    pub fn encode(&self, content: Vec<u8>) -> Vec<u8> {
        let Some(big_endian) = self.utf16 else { return content };
        let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
        String::from_utf8_lossy(&content).encode_utf16().flat_map(bytes).collect()
    }

    /// Every line, whole.
    pub fn lines(&self) -> Lines<'_> {
        self.lines_within(Cuts::NONE)
    }

    /// The lines from the one that holds byte `at`. They are numbered from there.
    #[cfg(feature = "tools")]
    pub(crate) fn lines_from(&self, at: usize) -> Lines<'_> {
        let bytes = self.bytes();
        let mut at = at.min(bytes.len());
        at -= usize::from(at > 0 && bytes[at - 1..].starts_with(b"\r\n"));
        let start = bytes[..at].iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |end| end + 1);
        self.lines().starting_at(start)
    }

    /// A span as text. Invalid UTF-8 becomes U+FFFD.
    pub fn text(&self, span: Span) -> Cow<'_, str> {
        String::from_utf8_lossy(self.get(span))
    }

    /// The lines of a part of the file. Their spans and numbers count from its start.
    pub(crate) fn lines_in(&self, span: Span) -> Lines<'_> {
        Lines::new(self.window(span), Cuts::NONE)
    }

    /// The lines as a reader with limits sees them.
    pub(crate) fn lines_within(&self, cuts: Cuts) -> Lines<'_> {
        Lines::new(self.window((0..self.bytes().len().min(cuts.file)).into()), cuts)
    }

    #[inline(always)]
    pub(crate) fn whole(&self) -> Window<'_> {
        Window::padded(&self.buffer)
    }

    #[inline(always)]
    pub(crate) fn window(&self, span: Span) -> Window<'_> {
        self.whole().slice(span.range())
    }
}

fn decode_utf16(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    Some(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

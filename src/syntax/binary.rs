//! Tells a file that is no text at all from a robots.txt, however odd.

/// Enough of a file to judge it by.
const HEAD_BYTES: usize = 8192;
/// A tenth of compressed or random bytes are control characters. A text may have a few strays.
const MAX_CONTROL_PERCENT: usize = 4;
const MAX_STRAY_CONTROLS: usize = 3;

const SIGNATURES: [(&[u8], &str); 6] = [
    (b"\x1F\x8B", "a gzip archive"),
    (b"PK\x03\x04", "a zip archive or an Office document"),
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a PNG image"),
    (b"\xFF\xD8\xFF", "a JPEG image"),
    (b"GIF8", "a GIF image"),
];

/// What a file is, if it is not text that a crawler can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Binary {
    /// A well-known format, in a few words.
    Format(&'static str),
    /// Text in UTF-16 with no byte order mark.
    BareUtf16,
    /// Anything else.
    Unknown,
}

impl Binary {
    /// Judges the content of a [`Source`](super::Source).
    pub fn of(content: &[u8]) -> Option<Self> {
        if let Some((_, name)) = SIGNATURES.iter().find(|(start, _)| content.starts_with(start)) {
            return Some(Self::Format(name));
        }
        // Some tools fill a text's last block with NULs.
        let unpadded = content.iter().rposition(|&byte| byte != 0).map_or(content.len(), |last| last + 1);
        let head = &content[..unpadded.min(HEAD_BYTES)];
        let controls =
            head.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
        if controls <= MAX_STRAY_CONTROLS.max(head.len() * MAX_CONTROL_PERCENT / 100) {
            return None;
        }
        let half_empty = head.chunks_exact(2).filter(|unit| (unit[0] == 0) != (unit[1] == 0)).count();
        Some(if half_empty * 3 > head.len() { Self::BareUtf16 } else { Self::Unknown })
    }

    /// In a few words, such as `a gzip archive`.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Format(name) => name,
            Self::BareUtf16 => "UTF-16 with no byte order mark",
            Self::Unknown => "a binary file",
        }
    }
}

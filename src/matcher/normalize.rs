//! Brings paths and patterns to one spelling.

use crate::bytes::{AsciiSet, BLOCK, Window};
use crate::crawler::Escaping;

const UNRESERVED: AsciiSet = AsciiSet::ALPHANUMERIC.with(b"-._~");
/// Bytes that every dialect leaves alone, in a path or a pattern.
pub const PLAIN: AsciiSet = UNRESERVED.with(b"/?=&:;,+@!()");
const PLAIN_IN_PATTERN: AsciiSet = PLAIN.with(b"*");

/// Which side of a comparison some text is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Path,
    /// Without any final `$`.
    Pattern,
}

impl Side {
    #[inline(always)]
    fn plain(self) -> &'static AsciiSet {
        if self == Self::Path { &PLAIN } else { &PLAIN_IN_PATTERN }
    }
}

/// Appends the normal form of `text` to `out`.
#[inline]
pub fn normalize(text: Window, side: Side, escaping: Escaping, out: &mut Vec<u8>) {
    let plain = side.plain();
    let mut at = 0;
    while at < text.len() {
        // Storing a whole block and taking back the excess beats a copy of unknown length.
        let block = text.block(at);
        let run =
            ((plain.outside(block).to_bitmask() | 1 << BLOCK).trailing_zeros() as usize).min(text.len() - at);
        let kept = out.len() + run;
        out.extend_from_slice(block.as_array());
        out.truncate(kept);
        at += run;
        if run < BLOCK && at < text.len() {
            at = unusual_run(text.bytes(), at, side, escaping, out);
        }
    }
}

#[inline(never)]
fn unusual_run(text: &[u8], mut at: usize, side: Side, escaping: Escaping, out: &mut Vec<u8>) -> usize {
    while text.get(at).is_some_and(|&byte| !side.plain().contains(byte)) {
        let unit = Unit::read(&text[at..], side, escaping);
        if unit.escaped {
            out.extend_from_slice(&escape(unit.byte));
        } else {
            out.push(unit.byte);
        }
        at += unit.read;
    }
    at
}

/// One byte's worth of a path or pattern.
pub struct Unit {
    pub byte: u8,
    /// Whether the normal form writes it as `%XX`.
    pub escaped: bool,
    /// How many bytes it took up as given.
    pub read: usize,
}

impl Unit {
    /// Reads the start of `text`, which is not empty.
    #[inline(always)]
    pub fn read(text: &[u8], side: Side, escaping: Escaping) -> Self {
        let canonical = escaping == Escaping::Canonical;
        if let Some(byte) = unescape(text) {
            return Self { byte, escaped: !(canonical && UNRESERVED.contains(byte)), read: 3 };
        }
        let byte = text[0];
        let escaped = match byte {
            0x80.. => true,
            ..=b' ' | 0x7F => canonical || side == Side::Path,
            b'%' => false,
            _ => canonical && !side.plain().contains(byte),
        };
        Self { byte, escaped, read: 1 }
    }

    pub fn written(&self) -> usize {
        if self.escaped { 3 } else { 1 }
    }
}

pub fn escape(byte: u8) -> [u8; 3] {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    [b'%', HEX[usize::from(byte >> 4)], HEX[usize::from(byte & 15)]]
}

/// The byte that an escape at the start of `text` stands for.
#[inline(always)]
pub fn unescape(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else { return None };
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

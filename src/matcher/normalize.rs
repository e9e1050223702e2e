//! Brings paths and patterns to one spelling.

use crate::bytes::{AsciiSet, BLOCK, Window, is};
use crate::crawler::Escaping;

const UNRESERVED: AsciiSet = AsciiSet::ALPHANUMERIC.with(b"-._~");
/// Bytes that every dialect leaves alone, in a path or a pattern.
pub const PLAIN: AsciiSet = UNRESERVED.with(b"/?=&:;,+@!()");
const HEX: &[u8; 16] = b"0123456789ABCDEF";

/// Which side of a comparison some text is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Path,
    /// Without any final `$`.
    Pattern,
}

/// The lanes at `at` that start the escape of a byte outside ASCII, already in normal form.
#[inline(always)]
fn normal_escapes(text: Window, at: usize) -> u32 {
    const HIGH: AsciiSet = AsciiSet::of(b"89ABCDEF");
    const LOW: AsciiSet = AsciiSet::of(HEX);
    let block = text.block(at);
    let digits = !HIGH.outside(block).to_bitmask() >> 1 & !LOW.outside(block).to_bitmask() >> 2;
    is(block, b'%').to_bitmask() & digits
}

/// Appends the normal form of `text` to `out`. Returns whether it had only [`PLAIN`] bytes.
#[inline(always)]
pub fn normalize(text: Window, side: Side, escaping: Escaping, out: &mut Vec<u8>) -> bool {
    let end = out.len() + text.len();
    let mut at = 0;
    loop {
        // Storing whole blocks and taking back the excess beats a copy of unknown length.
        let block = text.block(at);
        let plain = (PLAIN.outside(block).to_bitmask() | 1 << BLOCK).trailing_zeros() as usize;
        if at + plain >= text.len() {
            out.extend_from_slice(block.as_array());
            out.truncate(end);
            return true;
        }
        if plain < BLOCK {
            normalize_unusual(text.from(at), side, escaping, out);
            return false;
        }
        out.extend_from_slice(block.as_array());
        at += BLOCK;
    }
}

#[inline(never)]
fn normalize_unusual(text: Window, side: Side, escaping: Escaping, out: &mut Vec<u8>) {
    let mut at = 0;
    while at < text.len() {
        let block = text.block(at);
        let stars = if side == Side::Pattern { is(block, b'*').to_bitmask() } else { 0 };
        let unusual = PLAIN.outside(block).to_bitmask() & !stars & !normal_escapes(text, at);
        // An escape in the last two lanes is cut short, so it is left for the next round.
        let run = ((unusual | 1 << (BLOCK - 2)).trailing_zeros() as usize).min(text.len() - at);
        let kept = out.len() + run;
        out.extend_from_slice(block.as_array());
        out.truncate(kept);
        at += run;
        while run < BLOCK - 2 && at < text.len() {
            let unit = Unit::read(text.from(at).bytes(), side, escaping);
            // A fixed size is stored at once, where three bytes or one would take a call.
            let [percent, high, low] = escape(unit.byte);
            let kept = out.len() + unit.written();
            out.extend([if unit.escaped { percent } else { unit.byte }, high, low, 0]);
            out.truncate(kept);
            at += unit.read;
            if text.peek(at).is_ascii() {
                break;
            }
        }
    }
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
            b'*' => canonical && side == Side::Path,
            _ => canonical && !PLAIN.contains(byte),
        };
        Self { byte, escaped, read: 1 }
    }

    pub fn written(&self) -> usize {
        if self.escaped { 3 } else { 1 }
    }
}

#[inline(always)]
pub fn escape(byte: u8) -> [u8; 3] {
    [b'%', HEX[usize::from(byte >> 4)], HEX[usize::from(byte & 15)]]
}

/// The byte that an escape at the start of `text` stands for.
#[inline(always)]
pub fn unescape(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else { return None };
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

//! Converts between byte offsets and JavaScript's UTF-16 offsets.

use crate::bytes::Window;

/// The places where the two counts drift apart.
#[derive(Debug, Default)]
pub struct Positions {
    /// Both offsets of the end of each character that is not ASCII.
    marks: Vec<(u32, u32)>,
}

impl Positions {
    /// Counts as `TextDecoder` does: one unit for each invalid sequence and, for a file that came as
    /// bytes, none for a byte order mark.
    pub fn new(window: Window, skips_bom: bool) -> Self {
        let text = window.bytes();
        let mut marks = Vec::new();
        let (mut byte, mut unit) = (0, 0);
        loop {
            let start = window.position(byte, |block| block);
            let next = &text[start..text.len().min(start + 4)];
            let Some(chunk) = next.utf8_chunks().next() else { return Self { marks } };
            let (bytes, units) = match chunk.valid().chars().next() {
                Some('\u{FEFF}') if start == 0 && skips_bom => (3, 0),
                Some(character) => (character.len_utf8(), character.len_utf16()),
                None => (chunk.invalid().len(), 1),
            };
            (byte, unit) = (start + bytes, unit + start - byte + units);
            marks.push((byte as u32, unit as u32));
        }
    }

    /// The UTF-16 offset of a byte offset between two characters.
    pub fn utf16(&self, byte: u32) -> u32 {
        let before = self.marks.partition_point(|mark| mark.0 <= byte);
        let (mark_byte, mark_unit) = self.marks.get(before.wrapping_sub(1)).copied().unwrap_or_default();
        let unit = mark_unit + (byte - mark_byte);
        // An offset inside a character stops at that character's end.
        self.marks.get(before).map_or(unit, |next| unit.min(next.1))
    }

    /// The byte offset of a UTF-16 offset. One inside a surrogate pair stays inside that character.
    #[cfg(any(feature = "tools", test))]
    pub fn byte(&self, unit: u32) -> u32 {
        let before = self.marks.partition_point(|mark| mark.1 <= unit);
        let (mark_byte, mark_unit) = self.marks.get(before.wrapping_sub(1)).copied().unwrap_or_default();
        mark_byte + (unit - mark_unit)
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    fn positions(text: &[u8], skips_bom: bool) -> Positions {
        Positions::new(Window::copy(text, &mut Vec::new()), skips_bom)
    }

    #[test]
    fn every_boundary_converts_both_ways() {
        let mut random = fastrand::Rng::with_seed(1);
        let pieces = ["a", "a run of ASCII that is longer than a block", "é", "€", "😀", "\u{FEFF}"];
        for _ in 0..200 {
            let text: String =
                (0..random.usize(..20)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let positions = positions(text.as_bytes(), false);
            for byte in (0..=text.len()).filter(|&at| text.is_char_boundary(at)) {
                let unit = text[..byte].encode_utf16().count() as u32;
                assert_eq!(positions.utf16(byte as u32), unit, "{text}");
                assert_eq!(positions.byte(unit), byte as u32, "{text}");
            }
        }
    }

    #[test]
    fn only_a_leading_byte_order_mark_is_skipped() {
        let positions = positions("\u{FEFF}a\u{FEFF}".as_bytes(), true);
        assert_eq!([3, 4, 7].map(|byte| positions.utf16(byte)), [0, 1, 2]);
    }

    #[test]
    fn an_invalid_sequence_is_one_unit() {
        let positions = positions(b"\xFFa\xF0\x9F\x98b", false);
        assert_eq!([1, 2, 5, 6].map(|byte| positions.utf16(byte)), [1, 2, 3, 4]);
    }

    #[test]
    fn an_offset_inside_a_character_does_not_pass_its_end() {
        assert_eq!(positions("€a".as_bytes(), false).utf16(2), 1);
        assert!((1..4).contains(&positions("😀a".as_bytes(), false).byte(1)));
    }
}

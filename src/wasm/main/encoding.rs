//! Node copies a string fastest in the form in which it stores it, and is slow to make UTF-8 of any but ASCII.

use wide::{bytemuck::cast, i16x8, u8x16};

use crate::bytes::{BLOCK, Window, is};

/// How some text was written into the input. `Written` in runtime/input.ts has the same numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Latin1,
    Utf16,
}

impl Encoding {
    #[inline(always)]
    pub fn of(number: u8) -> Self {
        match number {
            1 => Self::Latin1,
            2 => Self::Utf16,
            _ => Self::Utf8,
        }
    }

    #[inline(never)]
    pub fn to_utf8<'a>(self, text: Window<'a>, buffer: &'a mut Vec<u8>) -> Window<'a> {
        match self {
            Self::Latin1 if !text.is_ascii() => from_latin1(text, buffer),
            Self::Utf16 => from_utf16(text, buffer),
            _ => return text,
        }
        Window::pad(buffer)
    }
}

#[inline(never)]
fn push(character: char, out: &mut Vec<u8>) {
    out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
}

fn from_latin1(mut text: Window, out: &mut Vec<u8>) {
    out.reserve(text.len() + 4 * BLOCK);
    loop {
        let ascii = text.position(0, |block| block);
        out.extend_from_slice(text.slice(0..ascii).bytes());
        let Some(byte) = text.get(ascii) else { return };
        push(byte.into(), out);
        text = text.from(ascii + 1);
    }
}

fn from_utf16(mut text: Window, out: &mut Vec<u8>) {
    out.reserve(text.len() / 2 + 4 * BLOCK);
    while text.len() > 0 {
        // Narrowing makes 0 or 255 of a unit that fits no byte.
        let units = |at: usize| cast::<_, i16x8>(text.block(at.min(text.len())));
        let narrow = u8x16::narrow_i16x8(units(0), units(BLOCK));
        let ascii = (((narrow | is(narrow, 0)).to_bitmask() | 1 << BLOCK).trailing_zeros() as usize)
            .min(text.len() / 2);
        out.extend_from_slice(narrow.as_array());
        out.truncate(out.len() - BLOCK + ascii);
        text = text.from(2 * ascii);
        if ascii < BLOCK {
            let units = text.bytes().as_chunks().0.iter().copied().map(u16::from_le_bytes);
            let Some(next) = char::decode_utf16(units).next() else { return };
            let character = next.unwrap_or(char::REPLACEMENT_CHARACTER);
            push(character, out);
            text = text.from(2 * character.len_utf16());
        }
    }
}

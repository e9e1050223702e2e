//! Node copies a string fastest as Latin-1, which is how it stores most.

use crate::bytes::Window;

/// How some URLs were written into the input.
#[derive(Clone, Copy)]
pub struct Encoding {
    pub is_latin1: bool,
}

impl Encoding {
    #[inline(never)]
    pub fn to_utf8<'a>(self, text: Window<'a>, buffer: &'a mut Vec<u8>) -> Window<'a> {
        if !self.is_latin1 || text.is_ascii() {
            return text;
        }
        let mut widened = String::new();
        text.bytes().iter().for_each(|&byte| widened.push(byte.into()));
        *buffer = widened.into_bytes();
        Window::pad(buffer)
    }
}

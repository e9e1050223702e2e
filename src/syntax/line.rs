//! The one line parser.

use std::ops::Range;

use wide::u8x16;

use super::key::Name;
use super::{Key, Span, Spelling, is_space};
use crate::bytes::{BLOCK, Window, is};

const CHUNK: usize = 4 * BLOCK;

/// Where a reader stops reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cuts {
    /// The bytes that it reads of a file.
    pub file: usize,
    /// The bytes that it reads of a line.
    pub line: usize,
    /// Whether a NUL byte ends a line's content.
    pub at_nul: bool,
}

impl Cuts {
    /// A reader without limits.
    pub const NONE: Self = Self { file: usize::MAX, line: usize::MAX, at_nul: false };
}

/// One line. The `raw` spans of a file's lines, joined, are the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Counted from 1.
    pub number: u32,
    /// Everything, with the line ending and any byte order mark.
    pub raw: Span,
    /// The line without its ending or a byte order mark.
    pub text: Span,
    /// What stands before any comment, without the white space around it.
    pub content: Span,
    /// From `#` to the end of the text.
    pub comment: Option<Span>,
    /// The content as a name and a value, if it has that shape.
    pub directive: Option<Directive>,
}

/// A name and a value, with a note of what the parser forgave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Directive {
    /// What the name stands for.
    pub key: Key,
    /// How the name departs from the key.
    pub(crate) spelling: Spelling,
    /// False for two words with only white space between them.
    pub has_colon: bool,
    /// The name as written.
    pub name: Span,
    /// The value, which may be empty.
    pub value: Span,
}

impl Directive {
    /// Whether it needs no lenience from a reader: the colon is there and the name is spelt right.
    pub fn is_exact(&self) -> bool {
        self.has_colon && self.spelling == Spelling::default()
    }
}

/// The lines of a [`Source`](super::Source).
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    file: Window<'a>,
    cuts: Cuts,
    bom: usize,
    at: usize,
    number: u32,
    /// The bytes that may end a line's content, as bits from `chunk` on. Those before `at` are cleared.
    stops: u64,
    chunk: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(file: Window<'a>, cuts: Cuts) -> Self {
        let bom = match file.bytes() {
            [0xEF, 0xBB, 0xBF, ..] => 3,
            // Google skips the start of a mark too. The start of another character is no such thing.
            [0xEF, 0xBB] | [0xEF, 0xBB, ..0x80, ..] => 2,
            [0xEF] | [0xEF, ..0x80, ..] => 1,
            _ => 0,
        };
        Self { file, cuts, bom, at: 0, number: 0, stops: 0, chunk: 0usize.wrapping_sub(CHUNK) }
    }

    #[cfg(feature = "tools")]
    pub(super) fn starting_at(self, at: usize) -> Self {
        Self { at, chunk: at.wrapping_sub(CHUNK), ..self }
    }

    #[inline(always)]
    fn skip_past(&mut self, stop: usize) {
        match stop - self.chunk {
            offset @ ..CHUNK => self.stops &= !1 << offset,
            _ => (self.stops, self.chunk) = (0, (stop + 1).wrapping_sub(CHUNK)),
        }
    }

    /// Takes the next line break, `#` or NUL, or else the end of the file. Finding them a chunk ahead
    /// spares each line a wait for the one before.
    #[inline(always)]
    fn next_stop(&mut self) -> usize {
        let len = self.file.len();
        while self.stops == 0 {
            self.chunk = self.chunk.wrapping_add(CHUNK);
            if self.chunk >= len {
                return len;
            }
            let stops = |offset: usize| {
                // No two of the four share a low nibble.
                const BY_NIBBLE: u8x16 = u8x16::from_array(*b"\0\0\0#\0\0\0\0\0\0\n\0\0\r\0\0");
                let block = self.file.block(len.min(self.chunk + offset));
                u64::from(BY_NIBBLE.shuffle(block & u8x16::splat(15)).simd_eq(block).to_bitmask()) << offset
            };
            self.stops = stops(0) | stops(BLOCK) | stops(2 * BLOCK) | stops(3 * BLOCK);
        }
        let stop = self.chunk + self.stops.trailing_zeros() as usize;
        self.stops &= self.stops - 1;
        stop.min(len)
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    #[inline(never)]
    fn next(&mut self) -> Option<Line> {
        self.read()
    }
}

impl Lines<'_> {
    /// [`Iterator::next`], inlined into the one loop that is worth a copy.
    #[inline(always)]
    pub(crate) fn read(&mut self) -> Option<Line> {
        let file = self.file;
        if self.at >= file.len() {
            return None;
        }
        let start = self.at.max(self.bom);
        let mut end = self.next_stop();
        let mut stop = end;
        while matches!(file.peek(end), b'#' | 0) && end < file.len() {
            if file.peek(end) == b'#' || self.cuts.at_nul {
                // Comments are often rows of `#`, so their end is found afresh.
                end = file.position(end, |block| is(block, b'\n') | is(block, b'\r'));
                self.skip_past(end);
            } else {
                end = self.next_stop();
                stop = end;
            }
        }
        let crlf = file.ahead(end).starts_with(b"\r\n");
        let raw = self.at..file.len().min(if crlf { self.next_stop() } else { end } + 1);
        self.at = raw.end;
        self.number += 1;
        let mut content = start..start + (stop - start).min(self.cuts.line);
        let text = file.slice(content.clone());
        // Nearly every line is a known name, a colon, at most one space, and a value.
        let directive = usual_directive(text, start).or_else(|| {
            if content.is_empty() {
                return None;
            }
            content = trim(file, content.clone());
            any_directive(file.slice(content.clone()), content.start)
        });
        Some(Line {
            number: self.number,
            raw: raw.into(),
            text: (start..end).into(),
            content: content.into(),
            comment: (file.get(stop) == Some(b'#')).then(|| (stop..end).into()),
            directive,
        })
    }
}

#[inline(always)]
fn usual_directive(text: Window, start: usize) -> Option<Directive> {
    let name =
        Name::likeliest(text).filter(|name| name.starts(text) && text.get(name.len()) == Some(b':'))?;
    let value = name.len() + 1 + usize::from(text.peek(name.len() + 1) == b' ');
    let (key, spelling) = name.meaning();
    (text.get(value)? > b' ' && text.peek(text.len() - 1) > b' ').then(|| Directive {
        key,
        spelling,
        has_colon: true,
        name: (start..start + name.len()).into(),
        value: (start + value..start + text.len()).into(),
    })
}

/// Reads trimmed content that stands at `start`.
#[inline(never)]
fn any_directive(text: Window, start: usize) -> Option<Directive> {
    let colon = Some(text.position_of(0, b':')).filter(|&colon| colon < text.len());
    let separator = colon.or_else(|| only_gap(text.bytes()))?;
    let name = Some(trim(text, 0..separator)).filter(|name| !name.is_empty())?;
    let unknown = colon.map(|_| (Key::Unknown, Spelling::default()));
    let (key, spelling) = Name::read(text.slice(name.clone())).or(unknown)?;
    let value = trim(text, separator + 1..text.len());
    let [name, value] = [name, value].map(|part| (start + part.start..start + part.end).into());
    Some(Directive { key, spelling, has_colon: colon.is_some(), name, value })
}

#[inline(never)]
fn trim(text: Window, mut range: Range<usize>) -> Range<usize> {
    while range.start < range.end && is_space(text.peek(range.start)) {
        range.start += 1;
    }
    while range.start < range.end && is_space(text.peek(range.end - 1)) {
        range.end -= 1;
    }
    range
}

/// Where the first of exactly two words ends.
fn only_gap(content: &[u8]) -> Option<usize> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t');
    let gap = content.iter().position(is_gap)?;
    (!content[gap..].iter().skip_while(|byte| is_gap(byte)).any(is_gap)).then_some(gap)
}

//! The one line parser.

use std::ops::Range;

use super::{Key, Span, Spelling, is_space};
use crate::bytes::{Window, is};

/// Where a reader stops reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cuts {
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
pub struct Directive {
    /// What the name stands for.
    pub key: Key,
    /// How the name departs from the key.
    pub spelling: Spelling,
    /// False for two words with only white space between them.
    pub has_colon: bool,
    /// The name as written.
    pub name: Span,
    /// The value, which may be empty.
    pub value: Span,
}

/// The lines of a [`Source`](super::Source).
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    file: Window<'a>,
    cuts: Cuts,
    bom: usize,
    at: usize,
    number: u32,
}

impl<'a> Lines<'a> {
    pub(super) fn new(file: Window<'a>, cuts: Cuts) -> Self {
        let bom = match file.bytes() {
            [0xEF, 0xBB, 0xBF, ..] => 3,
            // Google skips the start of a mark too. The start of another character is no such thing.
            [0xEF, 0xBB, ..0x80, ..] => 2,
            [0xEF, ..0x80, ..] => 1,
            _ => 0,
        };
        Self { file, cuts, bom, at: 0, number: 0 }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    #[inline(always)]
    fn next(&mut self) -> Option<Line> {
        let file = self.file;
        if self.at >= file.len() {
            return None;
        }
        let start = self.at.max(self.bom);
        let mut stop = file.position(start, |b| is(b, b'\n') | is(b, b'\r') | is(b, b'#') | is(b, 0));
        let mut end = stop;
        if matches!(file.get(stop), Some(b'#' | 0)) {
            end = file.position(stop, |b| is(b, b'\n') | is(b, b'\r'));
            if !self.cuts.at_nul {
                stop = file.slice(0..end).position_of(stop, b'#');
            }
        }
        let crlf = file.get(end) == Some(b'\r') && file.get(end + 1) == Some(b'\n');
        let raw = self.at..file.len().min(end + 1 + usize::from(crlf));
        self.at = raw.end;
        self.number += 1;
        let content = trim(file, start..start + (stop - start).min(self.cuts.line));
        Some(Line {
            number: self.number,
            raw: raw.into(),
            text: (start..end).into(),
            content: content.clone().into(),
            comment: (file.get(stop) == Some(b'#')).then(|| (stop..end).into()),
            directive: directive(file, content),
        })
    }
}

#[inline(always)]
fn trim(file: Window, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    while start < end && file.get(start).is_some_and(is_space) {
        start += 1;
    }
    while start < end && file.get(end - 1).is_some_and(is_space) {
        end -= 1;
    }
    start..end
}

#[inline(always)]
fn directive(file: Window, content: Range<usize>) -> Option<Directive> {
    let mut separator = file.slice(0..content.end).position_of(content.start, b':');
    let has_colon = separator < content.end;
    if !has_colon {
        if content.is_empty() {
            return None;
        }
        separator = content.start + only_gap(file.slice(content.clone()).bytes())?;
    }
    let name = trim(file, content.start..separator);
    let (key, spelling) = Key::read(file.slice(name.clone()));
    if name.is_empty() || (key == Key::Unknown && !has_colon) {
        return None;
    }
    let value = trim(file, separator + 1..content.end).into();
    Some(Directive { key, spelling, has_colon, name: name.into(), value })
}

/// Where the first of exactly two words ends.
#[cold]
fn only_gap(content: &[u8]) -> Option<usize> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t');
    let gap = content.iter().position(is_gap)?;
    (!content[gap..].iter().skip_while(|byte| is_gap(byte)).any(is_gap)).then_some(gap)
}

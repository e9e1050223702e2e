//! Lines and directives, with positions. Nothing here knows what a crawler makes of them.

#[cfg(feature = "tools")]
mod binary;
#[cfg(feature = "tools")]
pub(crate) mod ignore;
mod key;
mod line;
mod source;
mod value;

use std::ops::Range;

#[cfg(feature = "tools")]
pub(crate) use binary::Binary;
pub use key::Key;
pub(crate) use key::Spelling;
pub(crate) use line::Cuts;
pub use line::{Directive, Line, Lines};
pub use source::{MAX_FILE_BYTES, Source, TooLarge};
pub use value::{Hours, Preferences, Value};
#[cfg(feature = "tools")]
pub(crate) use value::{mask_nested, vocabulary};

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl Span {
    /// The span as a slice index.
    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The part of the span at these offsets from its start.
    #[must_use]
    pub fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start as u32, end: self.start + range.end as u32 }
    }

    /// The empty span at an offset.
    pub fn at(offset: u32) -> Self {
        Self { start: offset, end: offset }
    }

    /// Whether the span holds no byte.
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

impl From<Range<usize>> for Span {
    #[inline(always)]
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

/// White space inside a line, as Google's parser trims it.
#[inline(always)]
pub(crate) fn is_space(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t' | 0x0B | 0x0C)
}

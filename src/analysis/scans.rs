//! Quick tests of text for callers that hold plain bytes, and need not know how blocks are read.

use crate::bytes::{Window, is};
use crate::matcher::normalize::PLAIN;
use crate::matcher::{Priority, RuleSet};
use crate::syntax::{Source, Span};

/// Whether a pattern has only characters that every dialect takes literally.
#[inline]
pub fn is_plain(source: &Source, pattern: Span) -> bool {
    is_plain_text(source.window(pattern))
}

#[inline]
pub(super) fn is_plain_text(text: Window) -> bool {
    text.position(0, |block| PLAIN.outside(block)) == text.len()
}

/// Whether the text is ASCII, and lacks `byte`.
#[inline]
pub fn is_ascii_without(source: &Source, span: Span, byte: u8) -> bool {
    let text = source.window(span);
    text.position(0, |block| block | is(block, byte)) == text.len()
}

/// The rule that decides a normalised path.
pub fn winner(set: &RuleSet, path: &[u8]) -> Priority {
    set.decide(Window::copy(path, &mut Vec::new()))
}

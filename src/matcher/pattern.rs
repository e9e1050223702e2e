//! Matches one pattern against one path.

use std::ops::Range;

use crate::bytes::Window;

/// A normalised pattern, without its final `$` or trailing stars.
#[derive(Clone, Copy, Debug)]
pub struct Pattern<'a> {
    pub text: Window<'a>,
    /// The length of the literal text before the first `*`.
    pub head: usize,
    /// Whether the path must end where the pattern does.
    pub anchored: bool,
}

impl<'a> Pattern<'a> {
    #[inline(always)]
    pub fn head(self) -> Window<'a> {
        self.text.slice(0..self.head)
    }

    /// Whether every path that starts with the head matches.
    #[inline(always)]
    pub fn is_prefix(self) -> bool {
        self.head == self.text.len() && !self.anchored
    }

    #[inline(always)]
    pub fn matches(self, path: Window) -> bool {
        path.has_at(0, self.head()) && (self.is_prefix() || self.tail_matches(path))
    }

    /// [`Self::matches`], for a path that is known to start with the head.
    #[inline(never)]
    pub fn tail_matches(self, path: Window) -> bool {
        self.place_tail(path, |_| {})
    }

    /// The parts of a matching path that the literal text matched, in order.
    pub fn placement(self, path: Window) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        parts.extend((self.head > 0).then_some(0..self.head));
        self.place_tail(path, |part| parts.push(part));
        parts
    }

    /// Puts each literal at its earliest place. That leaves the most room for the rest, so it never
    /// needs to be undone.
    #[inline(always)]
    fn place_tail(self, path: Window, mut placed: impl FnMut(Range<usize>)) -> bool {
        let (mut star, mut at) = (self.head, self.head);
        while star < self.text.len() {
            let end = self.text.position_of(star + 1, b'*');
            let literal = self.text.slice(star + 1..end);
            star = end;
            if literal.len() == 0 {
                continue;
            }
            let found = if self.anchored && end == self.text.len() {
                let last = path.len().checked_sub(literal.len());
                last.filter(|&start| start >= at && path.has_at(start, literal))
            } else {
                path.find(at, literal)
            };
            let Some(start) = found else { return false };
            at = start + literal.len();
            placed(start..at);
        }
        !self.anchored || at == path.len()
    }
}

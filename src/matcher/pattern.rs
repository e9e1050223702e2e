//! Matches one pattern against one path.

use std::ops::Range;

use crate::bytes::{Finder, Window};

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

    /// Where each literal after a star is in the text. None is empty.
    #[inline(always)]
    pub fn literals(self) -> impl Iterator<Item = Range<usize>> {
        let mut star = self.head;
        std::iter::from_fn(move || {
            while star < self.text.len() {
                let literal = star + 1..self.text.position_of(star + 1, b'*');
                star = literal.end;
                if !literal.is_empty() {
                    return Some(literal);
                }
            }
            None
        })
    }

    /// Whether every path that starts with the head matches.
    #[inline(always)]
    pub fn is_prefix(self) -> bool {
        self.head == self.text.len() && !self.anchored
    }

    #[inline(always)]
    pub fn matches(self, path: &mut Finder) -> bool {
        path.text.has_at(0, self.head()) && (self.is_prefix() || self.tail_matches(path))
    }

    /// [`Self::matches`], for a path that is known to start with the head.
    #[inline(always)]
    pub fn tail_matches(self, path: &mut Finder) -> bool {
        self.place_tail(path, None)
    }

    /// The parts of a matching path that the literal text matched, in order.
    pub fn placement(self, path: Window) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        parts.push(0..self.head);
        self.place_tail(&mut Finder::new(path), Some(&mut parts));
        parts
    }

    /// Puts each literal at its earliest place. That leaves the most room for the rest, so it never
    /// needs to be undone.
    #[inline(never)]
    fn place_tail(&self, finder: &mut Finder, mut placed: Option<&mut Vec<Range<usize>>>) -> bool {
        let (path, mut at) = (finder.text, self.head);
        for range in self.literals() {
            let literal = self.text.slice(range.clone());
            let found = if self.anchored && range.end == self.text.len() {
                let last = path.len().checked_sub(literal.len());
                last.filter(|&start| start >= at && path.has_at(start, literal))
            } else {
                finder.find(at, literal)
            };
            let Some(start) = found else { return false };
            at = start + literal.len();
            if let Some(placed) = &mut placed {
                placed.push(start..at);
            }
        }
        !self.anchored || at == path.len()
    }
}

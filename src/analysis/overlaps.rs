//! The most general paths that two patterns both match.
//!
//! Take any path that both match, and replace each stretch that only their stars cover with a [`GAP`].
//! No pattern holds that byte, so every rule that matches the result also matched the original, and the
//! two still do. These few paths therefore stand for all.

use crate::matcher::Pattern;

pub const GAP: u8 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Literal(u8),
    Star,
    /// An unanchored end, which takes anything.
    Rest,
    End,
}

fn step(pattern: Pattern, at: usize) -> Step {
    match pattern.text.get(at) {
        Some(b'*') => Step::Star,
        Some(byte) => Step::Literal(byte),
        None if pattern.anchored => Step::End,
        None => Step::Rest,
    }
}

/// The memory of a search, kept from one pair of patterns to the next.
#[derive(Default)]
pub struct Trail {
    path: Vec<u8>,
    /// The choices still to try: a place in each pattern, and how much of the path comes before.
    pending: Vec<([usize; 2], usize)>,
}

pub struct Overlaps<'a> {
    patterns: [Pattern<'a>; 2],
    path: &'a mut Vec<u8>,
    pending: &'a mut Vec<([usize; 2], usize)>,
}

impl<'a> Overlaps<'a> {
    pub fn new(patterns: [Pattern<'a>; 2], Trail { path, pending }: &'a mut Trail) -> Self {
        // Endings that clash would be found only after every way of getting there.
        let [a, b] =
            patterns.map(|pattern| pattern.text.bytes().iter().rev().take_while(|&&byte| byte != b'*'));
        let clash = patterns[0].anchored && patterns[1].anchored && a.zip(b).any(|(a, b)| a != b);
        pending.clear();
        if !clash {
            pending.push(([0, 0], 0));
        }
        Self { patterns, path, pending }
    }

    /// The next path. `None` when there are no more, or when `budget` has run out.
    pub fn next(&mut self, budget: &mut i64) -> Option<&[u8]> {
        while let Some((at, len)) = self.pending.pop().filter(|_| *budget >= 0) {
            self.path.truncate(len);
            if self.follow(at, budget) {
                return Some(self.path);
            }
        }
        None
    }

    /// Follows one line of choices, and says whether it ends in a path.
    fn follow(&mut self, mut at: [usize; 2], budget: &mut i64) -> bool {
        use Step::{End, Literal, Rest, Star};
        loop {
            *budget -= 10;
            let steps = [0, 1].map(|side| step(self.patterns[side], at[side]));
            let moved = |side: usize| [0, 1].map(|other| at[other] + usize::from(other == side));
            let star = steps.iter().position(|&step| step == Star);
            if let Some(side) = star.filter(|&side| self.patterns[side].text.get(at[side] + 1) == Some(b'*'))
            {
                at = moved(side);
                continue;
            }
            let byte = match steps {
                [End, End | Rest] | [Rest, End] => return !self.path.is_empty(),
                [End, _] | [_, End] => return false,
                [Literal(a), Literal(b)] if a != b => return false,
                [Literal(byte), _] | [_, Literal(byte)] => byte,
                // Every path starts with a slash, which a literal after a leading star may also supply.
                _ if self.path.is_empty() => b'/',
                _ => {
                    self.path.extend((self.path.last() != Some(&GAP)).then_some(GAP));
                    let Some(side) = star else { return true };
                    self.pending.extend((steps == [Star, Star]).then(|| (moved(1), self.path.len())));
                    at = moved(side);
                    continue;
                }
            };
            if self.path.is_empty() && byte != b'/' {
                return false;
            }
            // Takes as many bytes at once as leave no choice.
            let rest = [0, 1].map(|side| self.patterns[side].text.from(at[side]));
            let literal = steps.iter().position(|step| matches!(step, Literal(_)));
            let mut len = literal.map_or(1, |side| rest[side].position_of(0, b'*'));
            for side in 0..2 {
                match steps[side] {
                    Literal(_) => len = len.min(rest[side].shared(0, rest[literal.unwrap_or(side)])),
                    // A star takes the byte. The other choice is that it ends here, if its next literal fits.
                    Star => {
                        let next = rest[side].peek(1);
                        self.pending.extend((next == byte).then(|| (moved(side), self.path.len())));
                        len = literal.map_or(1, |other| len.min(rest[other].position_of(1, next)));
                    }
                    Rest | End => {}
                }
            }
            self.path.extend_from_slice(literal.map_or(b"/", |side| rest[side].slice(0..len).bytes()));
            at = [0, 1].map(|side| at[side] + if matches!(steps[side], Literal(_)) { len } else { 0 });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dialect;
    use crate::bytes::Window;
    use crate::matcher::RuleSet;

    /// The overlaps in sorted order, with `_` for a gap.
    fn overlaps_within(mut budget: i64, patterns: [&str; 2]) -> Vec<String> {
        let set = RuleSet::new(Dialect::STANDARD, 2, |set| {
            for pattern in patterns {
                set.add(false, Window::copy(pattern.as_bytes(), &mut Vec::new()), 1);
            }
        });
        let (mut trail, mut found) = (Trail::default(), Vec::new());
        let mut search = Overlaps::new([0, 1].map(|rule| set.pattern(set.rule(rule))), &mut trail);
        while let Some(path) = search.next(&mut budget) {
            found.push(String::from_utf8_lossy(path).replace(char::from(GAP), "_"));
        }
        found.sort();
        found.dedup();
        found
    }

    fn overlaps(a: &str, b: &str) -> Vec<String> {
        let found = overlaps_within(100_000, [a, b]);
        assert_eq!(found, overlaps_within(100_000, [b, a]), "the order of the patterns matters");
        found
    }

    #[test]
    fn prefixes_meet_in_the_longer() {
        assert_eq!(overlaps("/a", "/ab"), ["/ab_"]);
        assert_eq!(overlaps("/a", "/ab$"), ["/ab"]);
    }

    #[test]
    fn clashing_text_never_meets() {
        for (a, b) in [("/a", "/b"), ("/a$", "/ab"), ("/*.js$", "/*.css$"), ("a", "*")] {
            assert!(overlaps(a, b).is_empty(), "{a} and {b}");
        }
    }

    #[test]
    fn literals_after_stars_come_in_either_order() {
        assert_eq!(overlaps("/*a", "/*b"), ["/_a_b_", "/_b_a_"]);
    }

    #[test]
    fn a_literal_may_lie_in_the_other_pattern() {
        assert_eq!(overlaps("/ab", "/*b"), ["/ab_", "/ab_b_"]);
        assert_eq!(overlaps("*/a", "/a$"), ["/a"]);
    }

    #[test]
    fn doubled_stars_add_nothing() {
        assert_eq!(overlaps("/**a", "/*b"), overlaps("/*a", "/*b"));
    }

    #[test]
    fn a_spent_budget_ends_the_search() {
        assert_eq!(overlaps_within(0, ["/*a", "/*b"]).len(), 1);
        assert!(overlaps_within(-1, ["/*a", "/*b"]).is_empty());
    }
}

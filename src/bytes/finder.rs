//! Finds any number of literals in one text, at a cost that no text or literal can make quadratic.

use super::Window;
use super::suffixes::Suffixes;

/// The steps that any search may take: about what a look-up among the suffixes costs.
const STEPS_PER_SEARCH: isize = 128;
/// About what sorting the suffixes costs.
const STEPS_PER_BYTE: isize = 128;

/// Searches directly, until that has cost as much as sorting the text's suffixes would.
pub struct Finder<'a> {
    pub text: Window<'a>,
    /// The steps left for searches that take more than their own.
    spare: isize,
    suffixes: Option<Suffixes>,
}

impl<'a> Finder<'a> {
    #[inline(always)]
    pub fn new(text: Window<'a>) -> Self {
        Self { text, spare: STEPS_PER_BYTE * text.len().min(1 << 22) as isize, suffixes: None }
    }

    /// The first offset from `from` at which a non-empty `needle` stands.
    #[inline(always)]
    pub fn find(&mut self, from: usize, needle: Window) -> Option<usize> {
        let mut steps = self.spare + STEPS_PER_SEARCH;
        let found = self.text.find_within(from, needle, &mut steps);
        if steps < 0 {
            return self.look_up(from, needle);
        }
        self.spare = self.spare.min(steps);
        found
    }

    #[cold]
    #[inline(never)]
    fn look_up(&mut self, from: usize, needle: Window) -> Option<usize> {
        self.spare = 0;
        self.suffixes.get_or_insert_with(|| Suffixes::new(self.text)).find(self.text, from, needle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorts_suffixes(text: &str, needle: &str, searches: usize) -> bool {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        let mut finder = Finder::new(Window::copy(text.as_bytes(), &mut first));
        for _ in 0..searches {
            assert_eq!(finder.find(0, Window::copy(needle.as_bytes(), &mut second)), text.find(needle));
        }
        finder.suffixes.is_some()
    }

    #[test]
    #[cfg_attr(miri, ignore = "too slow")]
    fn only_costly_searches_sort_the_suffixes() {
        let run = "a".repeat(4000);
        let near_miss = format!("{run}b{run}");
        assert!(!sorts_suffixes("/shop/shoes?sort=price", "size=", 10_000));
        assert!(!sorts_suffixes(&run, "aba", 1));
        assert!(sorts_suffixes(&run, "aba", 1000));
        assert!(sorts_suffixes(&(run.repeat(4) + &near_miss), &near_miss, 1));
    }
}

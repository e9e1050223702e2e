//! A suffix array that can say where a literal next stands, in logarithmic time.

use super::{Window, in_bounds};

/// Each level's runs are `1 << LEVEL_BITS` times as long as those of the level before.
const LEVEL_BITS: usize = 2;
/// The ranks of single bytes, and of no byte.
const BYTE_RANKS: usize = 257;

pub struct Suffixes {
    /// Levels, each as long as the text. The first has the offset of each suffix, in the order of their
    /// text. The others have the same, with each run sorted by offset.
    levels: Vec<usize>,
}

impl Suffixes {
    /// Sorts by prefix doubling: the order by `2 * width` bytes follows from the order by `width` bytes.
    pub fn new(text: Window) -> Self {
        let len = text.len();
        let count = (len | 1).ilog2() as usize / LEVEL_BITS + 1;
        // The levels, and then room to work in, which is one allocation and so the least code.
        let mut all = vec![0; (count + 5) * len + BYTE_RANKS];
        let mut rest = &mut all[..];
        let mut take = |size| in_bounds(rest.split_off_mut(..size));
        let (levels, offsets, ranks, second, spare) =
            (take(count * len), take(len), take(len), take(len), take(len));
        let places = take(len + BYTE_RANKS);
        for (at, (offset, rank)) in offsets.iter_mut().zip(&mut *ranks).enumerate() {
            (*offset, *rank) = (at, text.peek(at).into());
        }
        let (mut width, mut ties) = (1, true);
        while std::mem::take(&mut ties) {
            for (at, second) in second.iter_mut().enumerate() {
                // 0 is for a suffix that ends before its second half.
                *second = ranks.get(at + width).map_or(0, |rank| rank + 1);
            }
            sort(offsets, second, 0, places, levels);
            sort(in_bounds(levels.get(..len)), ranks, 0, places, spare);
            let (mut last, mut rank) = ((usize::MAX, 0), 0);
            for (place, &at) in spare.iter().enumerate() {
                let own = in_bounds(ranks.get_mut(at));
                let halves = (*own, *in_bounds(second.get(at)));
                if halves == last {
                    ties = true
                } else {
                    rank = place
                }
                (last, *own) = (halves, rank);
            }
            width *= 2;
        }
        for level in 0..count {
            sort(offsets, ranks, level * LEVEL_BITS, places, in_bounds(levels.get_mut(level * len..)));
        }
        Self { levels: all }
    }

    /// The first offset from `from` at which `needle` stands in the `text` that was sorted.
    pub fn find(&self, text: Window, from: usize, needle: Window) -> Option<usize> {
        let before = |past_matches| {
            count_while(in_bounds(self.levels.get(..text.len())), &|at| {
                let shared = text.shared(at, needle);
                needle.get(shared).map_or(past_matches, |byte| text.get(at + shared) < Some(byte))
            })
        };
        let (mut start, end) = (before(false), before(true));
        let mut first = usize::MAX;
        while start < end {
            // The longest run that starts here and holds only matches.
            let level = start.trailing_zeros().min((end - start).ilog2()) as usize / LEVEL_BITS;
            let run_start = level * text.len() + start;
            let run = in_bounds(self.levels.get(run_start..run_start + (1 << (level * LEVEL_BITS))));
            first = run.get(count_while(run, &|at| at < from)).map_or(first, |&at| first.min(at));
            start += run.len();
        }
        (first < usize::MAX).then_some(first)
    }
}

#[inline(never)]
fn count_while(sorted: &[usize], test: &dyn Fn(usize) -> bool) -> usize {
    sorted.partition_point(|&at| test(at))
}

/// A stable counting sort of `offsets` by their `keys`, less the lowest `shift` bits.
#[inline(never)]
fn sort(offsets: &[usize], keys: &[usize], shift: usize, places: &mut [usize], sorted: &mut [usize]) {
    places.fill(0);
    keys.iter().for_each(|key| *in_bounds(places.get_mut(key >> shift)) += 1);
    let mut start = 0;
    for place in &mut *places {
        start += std::mem::replace(place, start);
    }
    for &at in offsets {
        let place = in_bounds(places.get_mut(in_bounds(keys.get(at)) >> shift));
        *in_bounds(sorted.get_mut(*place)) = at;
        *place += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_look_ups_agree_with_a_plain_search() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..if cfg!(miri) { 2 } else { 400 } {
            let rarity = rng.u32(2..60);
            let word = |rng: &mut fastrand::Rng, len| -> Vec<u8> {
                (0..len)
                    .map(|_| if rng.u32(..rarity) == 0 { *rng.choice(b"\0b\xFF").unwrap() } else { b'a' })
                    .collect()
            };
            let len = rng.usize(..300);
            let (text, mut first, mut second) = (word(&mut rng, len), Vec::new(), Vec::new());
            let window = Window::copy(&text, &mut first);
            let suffixes = Suffixes::new(window);
            for len in 1..40 {
                let (needle, from) = (word(&mut rng, len), rng.usize(..=text.len()));
                let expected = (from..text.len()).find(|&at| text[at..].starts_with(&needle));
                assert_eq!(suffixes.find(window, from, Window::copy(&needle, &mut second)), expected);
            }
        }
    }
}

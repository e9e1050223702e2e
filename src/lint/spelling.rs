//! Finds what a misspelt word was meant to be.

use crate::{CRAWLERS, Crawler};

/// The well-known crawler that an `unknown` name is one slip away from.
pub fn near_crawler(unknown: &[u8]) -> Option<&'static Crawler> {
    if !(5..40).contains(&unknown.len()) {
        return None;
    }
    CRAWLERS.iter().find(|crawler| crawler.docs.is_some() && is_slip(unknown, crawler))
}

/// Short names, those of one family and those with another first letter differ by a letter on purpose. A
/// major crawler's name is typed so often that less doubt is due.
fn is_slip(typed: &[u8], crawler: &Crawler) -> bool {
    let name = crawler.name.as_bytes();
    if name.len().abs_diff(typed.len()) > 2 {
        return false;
    }
    let starts_alike = name[0].eq_ignore_ascii_case(&typed[0]) || (crawler.major && typed.len() < name.len());
    let is_distinct = name.len() >= if crawler.major { 6 } else { 7 } && !name.starts_with(b"SemrushBot-");
    starts_alike && ((is_distinct && is_within(typed, name, 1)) || skeleton(name) == skeleton(typed))
}

/// Letters and digits only, in lower case.
pub fn skeleton(word: &[u8]) -> Vec<u8> {
    word.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase).collect()
}

/// Whether `a` becomes `b` in at most `slips` insertions, deletions, changes and swaps.
pub fn is_within(a: &[u8], b: &[u8], slips: usize) -> bool {
    if a.len().abs_diff(b.len()) > slips {
        return false;
    }
    let same = a.iter().zip(b).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
    let (a, b) = (&a[same..], &b[same..]);
    if a.is_empty() || b.is_empty() {
        return true;
    }
    let swapped =
        matches!((a, b), ([w, x, ..], [y, z, ..]) if w.eq_ignore_ascii_case(z) && x.eq_ignore_ascii_case(y));
    let steps = [(1, 1), (1, 0), (0, 1), (2, 2)];
    slips > 0
        && steps[..3 + usize::from(swapped)].iter().any(|&(i, j)| is_within(&a[i..], &b[j..], slips - 1))
}

//! Finds what a misspelt word was meant to be.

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

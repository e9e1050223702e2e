//! Maps parts of a normalised path back to the URL as it was given.

use std::ops::Range;

use super::Site;
use crate::bytes::Window;
use crate::crawler::Escaping;
use crate::matcher::normalize::{Side, Unit};

/// The byte ranges of a valid `url` that became the ascending `parts` of its normalised path.
pub fn trace(site: &Site, url: Window, escaping: Escaping, parts: &[Range<usize>]) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let traced = site.with_typed_path(url, &mut |path| {
        let path = path.bytes();
        let sources = align(url, path);
        let mut parts = parts.iter().peekable();
        let (mut at, mut normal) = (0, usize::from(path.first() != Some(&b'/')));
        while at < path.len() {
            let unit = Unit::read(&path[at..], Side::Path, escaping);
            while parts.next_if(|part| part.end <= normal).is_some() {}
            normal += unit.written();
            if parts.peek().is_some_and(|part| part.start < normal && !part.is_empty()) {
                for &source in sources[at..at + unit.read].iter().flatten() {
                    match ranges.last_mut() {
                        Some(last) if last.end == source => last.end += 1,
                        _ => ranges.push(source..source + 1),
                    }
                }
            }
            at += unit.read;
        }
    });
    debug_assert!(traced.is_ok());
    ranges
}

/// Where each byte of `path` stands in `url`. A repair only drops bytes, turns backslashes or adds a
/// slash, so matching from the end finds them.
fn align(url: Window, path: &[u8]) -> Vec<Option<usize>> {
    let (mut end, url) = (url.position_of(0, b'#'), url.bytes());
    let mut sources = vec![None; path.len()];
    for (at, &byte) in path.iter().enumerate().rev() {
        let fits = |given: &u8| *given == byte || (*given, byte) == (b'\\', b'/');
        let found = url[..end].iter().rposition(fits);
        // The slash of `scheme://` is not the one that an empty path was given.
        let is_added = |found: usize| at == 0 && url[..found].ends_with(b":/");
        sources[at] = found.filter(|&found| !is_added(found));
        end = sources[at].unwrap_or(end);
    }
    sources
}

//! Normalised paths in sorted order, so that those with one prefix stand together.

use std::ops::Range;

use crate::bytes::{BLOCK, Finder, Window};
use crate::matcher::{Pattern, Priority, RuleSet};
use crate::url::UrlError;

#[derive(Debug)]
pub struct Paths {
    /// Has slack.
    text: Vec<u8>,
    /// Where each path starts, and then where the last ends.
    starts: Vec<u32>,
    /// For each URL of the list, its path's place here, or why it has none.
    pub places: Vec<Result<u32, UrlError>>,
}

/// Puts numbered texts in byte order.
pub fn sort_by_text(texts: &mut [(Window, u32)]) {
    texts.sort_unstable_by(|a, b| a.0.compare(b.0));
}

impl Paths {
    pub fn new<'a>(paths: impl Iterator<Item = Result<Window<'a>, UrlError>>) -> Self {
        let (mut sorted, mut places, mut size) = (Vec::new(), Vec::new(), 0);
        for (url, path) in paths.enumerate() {
            places.push(path.map(|path| {
                sorted.push((path, url as u32));
                size += path.len();
                0
            }));
        }
        sort_by_text(&mut sorted);
        let (mut text, mut starts) = (Vec::with_capacity(size + BLOCK), Vec::with_capacity(sorted.len() + 1));
        for (place, (path, url)) in (0..).zip(sorted) {
            places[url as usize] = Ok(place);
            starts.push(text.len() as u32);
            text.extend_from_slice(path.bytes());
        }
        starts.push(text.len() as u32);
        Window::pad(&mut text);
        Self { text, starts, places }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Window<'_> {
        Window::padded(&self.text).slice(self.starts[place] as usize..self.starts[place + 1] as usize)
    }

    /// The first place in `range` whose path fails `test`, which holds for all before it.
    fn partition(&self, Range { mut start, mut end }: Range<usize>, test: impl Fn(Window) -> bool) -> usize {
        while start < end {
            let middle = start.midpoint(end);
            if test(self.get(middle)) { start = middle + 1 } else { end = middle }
        }
        start
    }

    /// The places of the paths that start with `prefix`.
    pub fn starting_with(&self, prefix: Window) -> Range<usize> {
        let start = self.partition(0..self.len(), |path| path.compare(prefix).is_lt());
        start..self.partition(start..self.len(), |path| path.has_at(0, prefix))
    }

    /// The paths that start with the literal head of `pattern`.
    pub fn under(&self, pattern: Pattern) -> impl Iterator<Item = &[u8]> + Clone {
        self.starting_with(pattern.head()).map(|place| self.get(place).bytes())
    }

    /// The places of the paths that no rule of `set` can block.
    pub fn exempt(&self, set: &RuleSet) -> Range<usize> {
        let near = self.starting_with(Window::copy(b"/robots.txt", &mut Vec::new()));
        near.start..self.partition(near, |path| set.exempts(path))
    }

    /// Reports the runs of places whose paths match.
    pub fn each_match(&self, pattern: Pattern, mut found: impl FnMut(Range<usize>)) {
        let Range { start: mut place, end } = self.starting_with(pattern.head());
        if pattern.is_prefix() {
            return found(place..end);
        }
        // One search through all the paths beats a search in each.
        let text = Window::padded(&self.text).slice(0..self.starts[end] as usize);
        // With no more than a block of the literal, it takes linear time.
        let longest = pattern.literals().max_by_key(Range::len);
        let literal = longest.map(|Range { start, end }| pattern.text.slice(start..end.min(start + BLOCK)));
        while place < end {
            if let Some(literal) = literal {
                let mut steps = isize::MAX;
                let found = text.find_within(self.starts[place] as usize, literal, &mut steps);
                // If the search gave up, this path is simply tested.
                let Some(at) = found.or((steps < 0).then_some(0)) else { return };
                while self.starts[place + 1] as usize <= at {
                    place += 1;
                }
            }
            if pattern.tail_matches(&mut Finder::new(self.get(place))) {
                found(place..place + 1);
            }
            place += 1;
        }
    }

    /// How many paths each rule matches. The two rules of one line never count the same path.
    pub fn count_matches(&self, set: &RuleSet) -> Vec<u32> {
        let mut counts = vec![0; set.rules.len()];
        let exempt = self.exempt(set);
        let is_prefix = |rule: usize| set.pattern(&set.rules[rule]).is_prefix();
        for rule in (0..counts.len()).filter(|&rule| is_prefix(rule)) {
            let run = self.starting_with(set.pattern(&set.rules[rule]).head());
            counts[rule] = (run.len() - if run.contains(&exempt.start) { exempt.len() } else { 0 }) as u32;
        }
        let wild = set.only(|rule| !is_prefix(rule));
        let mut counted = vec![usize::MAX; counts.len()];
        for place in 0..if wild.rules.is_empty() { 0 } else { self.len() } {
            wild.each_match(self.get(place), &mut |priority: Priority| {
                let twin = priority
                    .rule()
                    .checked_sub(1)
                    .filter(|&before| set.rules[before].line == set.line(priority));
                if std::mem::replace(&mut counted[twin.unwrap_or(priority.rule())], place) != place {
                    counts[priority.rule()] += 1;
                }
            });
        }
        counts
    }
}

//! The lines of a file that bear on whether search crawlers may fetch its home page.
//!
//! A file falls into blocks, each of which starts where every dialect starts a group. A block that names no
//! search crawler can be left out, and so can most lines of a run of names or of rules.

use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashSet;

use super::home_page::{SEARCH_CRAWLERS, may_match_home};
use super::report::applied;
use super::{Context, Edit};
use crate::Dialect;
use crate::bytes::hash::hash_ignore_case;
use crate::syntax::{Key, Line, Source, Span};

/// The hash of each name that a search crawler looks for. A collision only keeps a needless line.
static SEARCH_NAMES: LazyLock<HashSet<u32>> = LazyLock::new(|| {
    let names = SEARCH_CRAWLERS.iter().flat_map(|agent| agent.chain().chain([agent.alias()]));
    names.map(|name| hash_ignore_case(name.as_bytes())).collect()
});

/// Whether some dialect may take a line for a search crawler's name, or for `*`.
pub(super) fn may_name_search(source: &Source, line: &Line) -> bool {
    let is_sought = |name: &&[u8]| !name.is_empty() && SEARCH_NAMES.contains(&hash_ignore_case(name));
    may_be_cut(line)
        || line.directive.filter(|name| name.key == Key::UserAgent).is_some_and(|name| {
            let value = source.get(name.value);
            // A NUL ends the line for some.
            value.contains(&0)
                || Dialect::ALL.into_iter().any(|dialect| dialect.names(value).iter().any(is_sought))
        })
}

fn may_be_cut(line: &Line) -> bool {
    static LONGEST: LazyLock<usize> = LazyLock::new(|| Dialect::tightest(|cuts| cuts.line).0);
    line.raw.range().len() > *LONGEST
}

/// What every dialect takes a line for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Name,
    Rule,
    Other,
}

impl Kind {
    pub fn of(line: &Line) -> Self {
        match line.directive.filter(|directive| directive.is_exact() && !may_be_cut(line)) {
            Some(directive) if directive.key == Key::UserAgent => Self::Name,
            Some(directive) if directive.key.is_rule() => Self::Rule,
            _ => Self::Other,
        }
    }
}

pub(super) struct Digest<'c, 'a> {
    context: &'c Context<'a>,
    /// The offset of each block.
    starts: Vec<u32>,
    /// The lines that add something to the one above them.
    telling: Vec<Span>,
    /// Those of them in the blocks that name a search crawler, and in the first, whose mark sets the encoding.
    for_search: Vec<Span>,
}

/// The blocks around some edits, in brief.
pub(super) struct Excerpt {
    span: Span,
    pub text: Vec<u8>,
    /// Whether they may name a search crawler, before the edits or after.
    pub concerns_search: bool,
}

impl<'c, 'a> Digest<'c, 'a> {
    pub fn new(context: &'c Context<'a>) -> Self {
        let source = context.source;
        let (mut starts, mut telling, mut for_search) = (vec![0], Vec::new(), Vec::new());
        let (mut above, mut is_after_rule) = (Kind::Other, false);
        let (mut block, mut is_for_search) = (0, true);
        for line in &context.lines {
            let kind = Kind::of(&line);
            if kind == Kind::Name && is_after_rule {
                starts.push(line.raw.start);
                (block, is_for_search) = (telling.len(), false);
            }
            let is_name = line.directive.is_some_and(|directive| directive.key == Key::UserAgent);
            let names_search = may_name_search(source, &line);
            is_after_rule = !is_name && !names_search && (is_after_rule || kind == Kind::Rule);
            if names_search && !is_for_search {
                for_search.extend_from_slice(&telling[block..]);
                is_for_search = true;
            }
            if kind == Kind::Other || kind != above || names_search || may_match_home(source, &line) {
                telling.push(line.raw);
                for_search.extend(is_for_search.then_some(line.raw));
            }
            // A lone CR would join the LF of a later blank line.
            above = if source.get(line.raw).ends_with(b"\n") { kind } else { Kind::Other };
        }
        Self { context, starts, telling, for_search }
    }

    /// A file that gives each search crawler the same verdict on the home page, if no dialect cuts the whole short.
    pub fn text(&self) -> Vec<u8> {
        self.join(&self.for_search, 0..u32::MAX)
    }

    /// The same, for the file after the excerpt's edits.
    pub fn text_with(&self, Excerpt { span, text, .. }: &Excerpt) -> Vec<u8> {
        let [above, below] =
            [0..span.start, span.end..u32::MAX].map(|part| self.join(&self.for_search, part));
        [&above[..], text, &below].concat()
    }

    /// The blocks that edits to some lines can reach: their own, and one on each side that they may join.
    pub fn excerpt(&self, [first, last]: [&Line; 2], edits: &[Edit]) -> Excerpt {
        let Context { source, lines, .. } = self.context;
        // The next line may have been left out as adding nothing to the last, or may be joined to it.
        let last = self.context.line((last.number + 2).min(lines.len() as u32));
        let stretch = Span { start: first.raw.start, end: last.raw.end };
        let blocks_to = |offset: u32| self.starts.partition_point(|&start| start <= offset);
        let span = Span {
            start: self.starts[blocks_to(stretch.start).saturating_sub(2)],
            end: self.starts.get(blocks_to(last.raw.start) + 1).copied().unwrap_or(u32::MAX),
        };
        let [above, below] =
            [span.start..stretch.start, stretch.end..span.end].map(|part| self.join(&self.telling, part));
        let new = applied(source, stretch, edits);
        let concerns_search = !within(&self.for_search, span.start..span.end).is_empty()
            || Source::new(&new).map_or(true, |new| new.lines().any(|line| may_name_search(&new, &line)));
        Excerpt { span, text: [above, new, below].concat(), concerns_search }
    }

    fn join(&self, lines: &[Span], part: Range<u32>) -> Vec<u8> {
        let mut text = Vec::new();
        for &line in within(lines, part) {
            text.extend_from_slice(self.context.get(line));
        }
        text
    }
}

fn within(lines: &[Span], part: Range<u32>) -> &[Span] {
    let [start, end] = [part.start, part.end].map(|at| lines.partition_point(|line| line.start < at));
    &lines[start..end]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Robots;
    use crate::lint::{Settings, Stage, edited};

    const LINES: [&str; 16] = [
        "User-agent: a",
        "User-agent: b",
        "User-agent: c",
        "User-agent: *",
        "User-agent: Googlebot",
        "User-agent: Yandex",
        "User agent: bingbot",
        "Disallow: /",
        "Disallow: /a",
        "Disallow: /b",
        "Disalow: /",
        "Disallow:",
        "Allow: /$",
        "Crawl-delay: 1",
        "junk",
        "",
    ];

    fn verdicts(robots: &Robots) -> Vec<bool> {
        SEARCH_CRAWLERS.iter().map(|agent| crate::lint::home_page::is_open(robots, agent)).collect()
    }

    #[test]
    #[cfg_attr(miri, ignore = "too slow")]
    fn a_digest_gives_the_verdicts_of_the_whole_file() {
        let mut seed = 1_u32;
        let mut below = |limit: usize| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 16) as usize % limit
        };
        let (settings, mut unconcerned) = (Settings::default(), 0);
        for _ in 0..5000 {
            let mut line = || {
                // Mostly lines that can be left out.
                let at = if below(4) == 0 { below(LINES.len()) } else { [0, 1, 7, 8, 9][below(5)] };
                [LINES[at], ["\n", "\n", "\n", "\r\n", "\r"][below(5)]].concat()
            };
            let (text, inserts) = (String::from_iter((0..40).map(|_| line())), [line(), line() + &line()]);
            let robots = Robots::parse_for(text.as_bytes(), Default::default()).unwrap();
            let context = Context::new(&robots, None, &settings, Stage::Deep);
            let line = context.line(1 + below(context.lines.len()) as u32);
            let span = [line.raw, line.text, Span::at(line.raw.start)][below(3)];
            let edits = [Edit::new(span, inserts.get(below(3)).cloned().unwrap_or_default())];
            let digest = Digest::new(&context);
            let excerpt = digest.excerpt([line; 2], &edits);
            let of = |text: Vec<u8>| verdicts(&Robots::parse_for(&text, Default::default()).unwrap());
            let (before, after) = (verdicts(&robots), verdicts(&edited(&robots, &edits).unwrap()));
            assert_eq!(of(digest.text()), before, "{text:?}");
            assert_eq!(of(digest.text_with(&excerpt)), after, "{text:?} {edits:?}");
            assert!(excerpt.concerns_search || before == after, "{text:?} {edits:?}");
            unconcerned += usize::from(!excerpt.concerns_search);
        }
        assert!(unconcerned > 100);
    }
}

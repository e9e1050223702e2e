//! Keeps a fix from closing the home page to a search crawler.
//!
//! Most fixes are cleared by the lines that they touch. The others are applied, and the crawlers asked. That
//! reads the whole file, so it has an allowance, and a fix that cannot be cleared is treated as closing.

use std::cell::OnceCell;
use std::sync::LazyLock;

use super::report::{applied, edited};
use super::{Context, Edit, Stage};
use crate::bytes::{Window, contains_ignore_case};
use crate::matcher::{Misses, ROOT};
use crate::syntax::{Key, Line, Source, Span};
use crate::{Agent, CRAWLERS, Dialect, Purpose, Robots};

/// The allowance, in bytes of edited files.
const QUICK_BASE: usize = 1 << 19;
const DEEP_BASE: usize = 1 << 23;
const PER_BYTE: usize = 4;
/// How many lines away a rule is looked for.
const REACH: usize = 20;

static SEARCH_CRAWLERS: LazyLock<Vec<Agent>> = LazyLock::new(|| {
    let search = CRAWLERS.iter().filter(|crawler| crawler.purpose == Purpose::Search);
    search.map(|crawler| Agent::new(crawler.name)).collect()
});

/// The search crawlers that may fetch a file's home page.
pub(crate) struct Visitors(Vec<&'static Agent>);

impl Visitors {
    pub fn of(robots: &Robots) -> Self {
        Self(SEARCH_CRAWLERS.iter().filter(|agent| is_open(robots, agent)).collect())
    }

    pub fn are_welcome_in(&self, robots: &Robots) -> bool {
        self.0.iter().all(|agent| is_open(robots, agent))
    }
}

fn is_open(robots: &Robots, agent: &Agent) -> bool {
    let home = Window::padded(ROOT);
    let set = robots.compile(agent.dialect(), &robots.select(agent).mentions, Some(Misses::new(home)));
    set.scan(home, None).allows()
}

pub(super) struct Guard<'c, 'a> {
    context: &'c Context<'a>,
    visitors: OnceCell<Visitors>,
    blocks_home: OnceCell<bool>,
    room: usize,
    /// Bulk fixing checks each batch as a whole, which shows what a moved cut does.
    in_bulk: bool,
    /// Many findings may share one fix.
    last: Option<(Vec<Edit>, bool)>,
}

impl<'c, 'a> Guard<'c, 'a> {
    pub fn new(context: &'c Context<'a>, in_bulk: bool) -> Self {
        let base = if context.depth == Stage::Deep { DEEP_BASE } else { QUICK_BASE };
        let room = base + PER_BYTE * context.source.bytes().len();
        Self { context, visitors: OnceCell::new(), blocks_home: OnceCell::new(), room, in_bulk, last: None }
    }

    /// Whether every search crawler that may fetch the home page is sure to keep it.
    pub fn clears(&mut self, edits: &[Edit]) -> bool {
        if let Some((_, answer)) = self.last.as_ref().filter(|(last, _)| last == edits) {
            return *answer;
        }
        if self.is_far_from_home(edits) {
            return true;
        }
        let robots = self.context.robots;
        let visitors = self.visitors.get_or_init(|| Visitors::of(robots));
        if visitors.0.is_empty() {
            return true;
        }
        let Some(room) = self.room.checked_sub(robots.source().bytes().len()) else { return false };
        let answer = edited(robots, edits).is_some_and(|after| visitors.are_welcome_in(&after));
        (self.room, self.last) = (room, Some((edits.to_vec(), answer)));
        answer
    }

    /// Whether the edited lines alone show that no search crawler's verdict on the home page can change.
    fn is_far_from_home(&self, edits: &[Edit]) -> bool {
        let (context, [first, .., last] | [first @ last]) = (self.context, edits) else { return true };
        let (first, last) =
            (context.line_at(first.span.start), context.line_at(last.span.end.max(last.span.start + 1) - 1));
        let span = Span { start: first.raw.start, end: last.raw.end };
        let texts = [context.get(span), &applied(context.source, span, edits)];
        // Where a dialect cuts a file or a line short, any rule may be left as `/`.
        let size = context.source.saved_len().max(context.source.bytes().len()) + 2 * texts[1].len();
        let is_past =
            |dialect: Dialect| size > dialect.choices().cuts.file.min(dialect.choices().largest_file);
        let is_cut = Dialect::ALL.into_iter().any(is_past)
            || texts.iter().any(|text| {
                text.split(|&byte| byte == b'\n')
                    .any(|line| line.len() > Dialect::tightest(|cuts| cuts.line).0)
            });
        let [Ok(old), Ok(new)] = texts.map(|text| Robots::parse_for(text, context.robots.site().clone()))
        else {
            return false;
        };
        let has_home_rule =
            |part: &Robots| part.source().lines().any(|line| may_match_home(part.source(), &line));
        if (is_cut && !self.in_bulk) || has_home_rule(&old) || has_home_rule(&new) {
            return false;
        }
        let blocks = |line: &Line| {
            may_match_home(context.source, line)
                && line.directive.is_some_and(|rule| rule.key == Key::Disallow && !rule.value.is_empty())
        };
        if !self.blocks_home.get_or_init(|| context.lines.iter().any(|line| blocks(&line))) {
            return true;
        }
        let names_crawlers =
            |part: &Robots| part.source().lines().any(|line| key_of(&line) == Some(Key::UserAgent));
        if names_crawlers(&old) || names_crawlers(&new) {
            let addresses_search =
                |part: &Robots| SEARCH_CRAWLERS.iter().any(|agent| !part.select(agent).mentions.is_empty());
            return is_only_names(&old)
                && is_only_names(&new)
                && !addresses_search(&old)
                && !addresses_search(&new);
        }
        // Lines that name nobody can only part two groups, which a rule beside them does anyway.
        let settles = |line: &Line| {
            let directive = line.directive?;
            let is_rule = directive.key.is_rule() && directive.is_exact();
            (is_rule || directive.key == Key::UserAgent).then_some(is_rule)
        };
        let (above, below) = (1..first.number, last.number + 1..=context.lines.len() as u32);
        let settles = |number| settles(context.line(number));
        above.rev().take(REACH).find_map(settles) == Some(true)
            || below.take(REACH).find_map(settles) == Some(true)
    }
}

fn key_of(line: &Line) -> Option<Key> {
    line.directive.map(|directive| directive.key)
}

/// Whether every dialect reads each line as a crawler's name.
fn is_only_names(part: &Robots) -> bool {
    part.source().lines().filter(|line| !line.raw.is_empty()).all(|line| {
        line.directive
            .is_some_and(|name| name.key == Key::UserAgent && name.is_exact() && !name.value.is_empty())
    })
}

/// Whether a line is a rule that some dialect may apply to `/`.
fn may_match_home(source: &Source, line: &Line) -> bool {
    line.directive.filter(|rule| rule.key.is_rule()).is_some_and(|rule| {
        let pattern = source.get(rule.value);
        // Dialects differ on what follows a `$` or a space.
        let mut sure = pattern.iter().take_while(|&&byte| byte != b'$' && byte > b' ');
        sure.all(|byte| b"/*".contains(byte))
            || (rule.key == Key::Allow && contains_ignore_case(pattern, b"index.htm"))
    })
}

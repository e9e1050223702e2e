//! Keeps a fix from closing the home page to a search crawler.
//!
//! Most fixes are cleared by the lines that they touch. The others are applied to a digest of the file, and the
//! crawlers asked. That may read all of it, so it has an allowance, and a fix that cannot be cleared is treated
//! as closing.

use std::cell::{Cell, OnceCell};
use std::sync::LazyLock;

use super::digest::{Digest, may_name_search};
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
/// What it costs to ask the crawlers, however short the file.
const PER_CHECK: usize = 512;
const COPIES_PER_READ: usize = 16;
/// How many rounds of bulk fixing may spend a whole allowance.
const BULK_ROUNDS: usize = 8;
/// How many lines away a rule is looked for.
const REACH: usize = 20;

pub(super) static SEARCH_CRAWLERS: LazyLock<Vec<Agent>> = LazyLock::new(|| {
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

pub(super) fn is_open(robots: &Robots, agent: &Agent) -> bool {
    let home = Window::padded(ROOT);
    let set = robots.compile(agent.dialect(), &robots.select(agent).mentions, Some(Misses::new(home)));
    set.scan(home, None).allows()
}

/// What all the rounds of bulk fixing may spend together, so that many rounds cost no more than a few.
pub(crate) struct Allowance(Cell<usize>);

impl Allowance {
    pub fn new(robots: &Robots) -> Self {
        Self(Cell::new(BULK_ROUNDS * (DEEP_BASE + PER_BYTE * robots.source().bytes().len())))
    }
}

pub(super) struct Guard<'c, 'a> {
    context: &'c Context<'a>,
    digest: OnceCell<Digest<'c, 'a>>,
    visitors: OnceCell<Visitors>,
    blocks_home: OnceCell<bool>,
    room: Cell<usize>,
    /// Bulk fixing checks each batch as a whole, which shows what a moved cut does.
    bulk: Option<&'c Allowance>,
    /// Many findings may share one fix.
    last: Option<(Vec<Edit>, bool)>,
}

impl<'c, 'a> Guard<'c, 'a> {
    pub fn new(context: &'c Context<'a>, bulk: Option<&'c Allowance>) -> Self {
        let base = if context.depth == Stage::Deep { DEEP_BASE } else { QUICK_BASE };
        Self {
            context,
            digest: OnceCell::new(),
            visitors: OnceCell::new(),
            blocks_home: OnceCell::new(),
            room: Cell::new(base + PER_BYTE * context.source.bytes().len()),
            bulk,
            last: None,
        }
    }

    /// Whether every search crawler that may fetch the home page is sure to keep it.
    pub fn clears(&mut self, edits: &[Edit]) -> bool {
        if let Some((_, answer)) = self.last.as_ref().filter(|(last, _)| last == edits) {
            return *answer;
        }
        let (context, [first, .., last] | [first @ last]) = (self.context, edits) else { return true };
        let lines =
            [first.span.start, last.span.end.max(last.span.start + 1) - 1].map(|at| context.line_at(at));
        // Edits that lie far apart are read with all that is between them.
        let between = lines[1].raw.start.saturating_sub(lines[0].raw.end) as usize;
        if (between <= PER_CHECK || self.spend(between / 2)) && self.is_far_from_home(lines, edits) {
            return true;
        }
        let answer = self.keeps_visitors(lines, edits).unwrap_or(false);
        self.last = Some((edits.to_vec(), answer));
        answer
    }

    /// Applies the edits and asks the crawlers, if the allowance lasts.
    fn keeps_visitors(&self, lines: [&Line; 2], edits: &[Edit]) -> Option<bool> {
        let Context { robots, source, .. } = *self.context;
        let whole = source.bytes().len();
        if self.may_be_cut_short(edits.iter().map(|edit| edit.insert.len()).sum()) {
            let visitors = self.visitors.get_or_init(|| Visitors::of(robots));
            return Some(
                visitors.0.is_empty()
                    || self.spend(whole) && visitors.are_welcome_in(&edited(robots, edits)?),
            );
        }
        let digest = self.digest.get_or_init(|| Digest::new(self.context));
        let parse = |text: Vec<u8>| Robots::parse_for(&source.encode(text), robots.site().clone()).ok();
        let visitors =
            || self.visitors.get_or_init(|| Visitors::of(parse(digest.text()).as_ref().unwrap_or(robots)));
        if self.room.get() == 0 {
            return Some(visitors().0.is_empty());
        }
        let excerpt = digest.excerpt(lines, edits);
        if !excerpt.concerns_search || visitors().0.is_empty() {
            // Copying is far cheaper than asking, but a block may be as long as the file.
            self.spend(excerpt.text.len() / COPIES_PER_READ);
            return Some(true);
        }
        let text = digest.text_with(&excerpt);
        Some(self.spend(whole.min(text.len() + PER_CHECK)) && visitors().are_welcome_in(&parse(text)?))
    }

    /// Whether the allowance covers `cost`. If not, none is left.
    fn spend(&self, cost: usize) -> bool {
        let take = |room: &Cell<usize>| room.replace(room.get().saturating_sub(cost)) >= cost;
        let is_covered = take(&self.room) && self.bulk.is_none_or(|shared| take(&shared.0));
        if !is_covered {
            self.room.set(0);
        }
        is_covered
    }

    /// Whether some dialect may not read all of the file, once it has grown by so many bytes.
    fn may_be_cut_short(&self, growth: usize) -> bool {
        let source = self.context.source;
        let size = source.saved_len().max(source.bytes().len()) + 2 * growth;
        let is_past =
            |dialect: Dialect| size > dialect.choices().cuts.file.min(dialect.choices().largest_file);
        Dialect::ALL.into_iter().any(is_past)
    }

    /// Whether the edited lines alone show that no search crawler's verdict on the home page can change.
    fn is_far_from_home(&self, [first, last]: [&Line; 2], edits: &[Edit]) -> bool {
        let context = self.context;
        let span = Span { start: first.raw.start, end: last.raw.end };
        let texts = [context.get(span), &applied(context.source, span, edits)];
        // Where a dialect cuts a file or a line short, any rule may be left as `/`.
        let is_cut = self.may_be_cut_short(texts[1].len())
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
        if (is_cut && self.bulk.is_none()) || has_home_rule(&old) || has_home_rule(&new) {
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
                |part: &Robots| part.source().lines().any(|line| may_name_search(part.source(), &line));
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
pub(super) fn may_match_home(source: &Source, line: &Line) -> bool {
    line.directive.filter(|rule| rule.key.is_rule()).is_some_and(|rule| {
        let pattern = source.get(rule.value);
        // Dialects differ on what follows a `$` or a space.
        let mut sure = pattern.iter().take_while(|&&byte| byte != b'$' && byte > b' ');
        sure.all(|byte| b"/*".contains(byte))
            || (rule.key == Key::Allow && contains_ignore_case(pattern, b"index.htm"))
    })
}

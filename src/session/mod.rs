//! A file being edited, with its URLs: verdicts, coverage, highlighting, completion and hover.
//!
//! ```
//! use robotlens::session::Session;
//! use robotlens::{Agent, Site};
//!
//! let mut session = Session::new(Site::default(), Agent::new("Googlebot"));
//! session.urls_mut().push("/admin/users");
//! session.set_text(b"User-agent: *\nDisallow: /admin")?;
//! assert_eq!(session.verdicts().next().unwrap()?.line, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod complete;
mod directives;
mod hover;
mod overview;
mod tokens;
mod winners;

use std::sync::Arc;

pub use complete::{Completion, CompletionKind};
pub use hover::Hover;
use overview::Counts;
pub use tokens::{Token, TokenKind};
use winners::Winners;

use crate::analysis::{Paths, UrlList};
#[cfg(feature = "wasm")]
use crate::bytes::Window;
use crate::matcher::RuleSet;
use crate::robots::Entry;
use crate::syntax::{Key, Line, Span, TooLarge};
use crate::{Agent, Decision, Robots, Rule, Rules, Site, UrlError};

/// Parsing takes microseconds, so an edit parses afresh. It is the URLs that are checked again only
/// where the edit can touch them.
#[derive(Debug)]
pub struct Session {
    robots: Robots,
    agent: Agent,
    urls: UrlList,
    /// The crawler's rules, once they are needed.
    set: Option<Arc<RuleSet>>,
    /// The latest winners, which may lag behind `set`, and those from before the last wholesale change.
    /// Editing a `User-agent` line swaps one group for another, and often back.
    winners: Vec<Winners>,
    counts: Counts,
}

/// What a rule in force does to the URLs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The rule's line.
    pub line: u32,
    /// How many URLs it decides.
    pub decides: u32,
    /// How many it matches.
    pub matches: u32,
}

/// `User-agent` lines, and the directives under them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// From its first directive to its last.
    pub span: Span,
    /// The values of its `User-agent` lines.
    pub names: Vec<Span>,
}

fn span_of(entries: &[Entry]) -> Span {
    Span { start: entries[0].name.start, end: entries[entries.len() - 1].value.end }
}

impl Session {
    /// An empty file, with no URLs.
    pub fn new(site: Site, agent: Agent) -> Self {
        Self {
            robots: Robots::empty(site.clone()),
            agent,
            urls: UrlList::new(site),
            set: None,
            winners: Vec::new(),
            counts: Counts::default(),
        }
    }

    /// The file as it is now.
    pub fn robots(&self) -> &Robots {
        &self.robots
    }

    /// The crawler that the verdicts are for.
    pub fn agent(&self) -> &Agent {
        &self.agent
    }

    /// The URLs.
    pub fn urls(&self) -> &UrlList {
        &self.urls
    }

    /// The URLs, to add to or replace.
    pub fn urls_mut(&mut self) -> &mut UrlList {
        self.winners.clear();
        self.counts = Counts::default();
        &mut self.urls
    }

    /// Replaces the file.
    ///
    /// # Errors
    ///
    /// [`TooLarge`], which leaves the session as it was.
    pub fn set_text(&mut self, text: &[u8]) -> Result<(), TooLarge> {
        self.robots = Robots::parse_for(text, self.robots.site().clone())?;
        self.set = None;
        Ok(())
    }

    /// Changes the crawler.
    pub fn set_agent(&mut self, agent: Agent) {
        if agent.dialect() != self.agent.dialect() {
            self.winners.clear();
        }
        (self.agent, self.set) = (agent, None);
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn weight(&self) -> usize {
        16 * self.robots.source().bytes().len() + self.urls.weight() + self.counts.weight() + 1024
    }

    fn paths(&self) -> &Paths {
        self.urls.paths(self.agent.dialect().choices().escaping)
    }

    /// The crawler's rules.
    pub fn rules(&mut self) -> Rules {
        let set = self.compiled();
        Rules::new(&self.robots, &self.agent, set)
    }

    /// The rules of any crawler that may match `url`.
    #[cfg(feature = "wasm")]
    pub(crate) fn rules_near(&self, agent: &Agent, url: Window) -> Result<Rules, UrlError> {
        match self.set.clone().filter(|_| agent.name() == self.agent.name()) {
            Some(set) => Ok(Rules::new(&self.robots, agent, set)),
            None => self.robots.rules_near(agent, url),
        }
    }

    fn compiled(&mut self) -> Arc<RuleSet> {
        self.set.get_or_insert_with(|| self.robots.rules(&self.agent).set).clone()
    }

    /// The rules, the paths, and each path's winner.
    fn decided(&mut self) -> (Arc<RuleSet>, &Paths, &[u32]) {
        let set = self.compiled();
        let paths = self.urls.paths(set.dialect.choices().escaping);
        match self.winners.iter_mut().position(|winners| winners.follow(&set, paths)) {
            Some(at) => self.winners.swap(0, at),
            None => {
                self.winners.truncate(1);
                self.winners.insert(0, Winners::new(set.clone(), paths));
            }
        }
        (set, paths, &self.winners[0].rules)
    }

    /// The verdict on each URL, in the order of the list.
    pub fn verdicts(&mut self) -> impl ExactSizeIterator<Item = Result<Decision, UrlError>> {
        let (set, paths, winners) = self.decided();
        let decisions =
            set.rules.iter().map(|rule| Decision { allowed: rule.priority.allows(), line: rule.line });
        let decisions: Vec<_> = decisions.chain([Decision { allowed: true, line: 0 }]).collect();
        // A table with a row for no rule keeps this loop free of branches.
        let winner = |place: u32| winners[place as usize] as usize;
        paths
            .places
            .iter()
            .map(move |place| place.map(|place| decisions[winner(place).min(decisions.len() - 1)]))
    }

    /// For each rule in force, how many URLs it decides and how many it matches.
    pub fn coverage(&mut self) -> Vec<Coverage> {
        let matches = self.compiled();
        self.tally(&self.paths().count_matches(&matches))
    }

    /// The rules in force that touch `range`, each with the number of URLs that it decides.
    pub fn decides(&mut self, range: Span) -> Vec<(Rule, u32)> {
        let (tally, rules) = (self.tally(&[]), self.rules());
        let entries = rules.robots().outline(rules.dialect()).entries();
        let first = entries.partition_point(|entry| entry.value.end < range.start);
        let touched = entries[first..].iter().take_while(|entry| entry.name.start <= range.end);
        let in_force = touched.filter_map(|entry| {
            let rule = rules.set.rules.binary_search_by_key(&entry.line, |rule| rule.line).ok()?;
            let row = tally.binary_search_by_key(&entry.line, |row| row.line).ok()?;
            Some((rules.rule(rules.set.rules[rule].priority), tally[row].decides))
        });
        in_force.collect()
    }

    /// The coverage of each line, given the matches of each rule.
    fn tally(&mut self, matches: &[u32]) -> Vec<Coverage> {
        let (set, ..) = self.decided();
        let decides = self.winners[0].decides();
        let mut rows: Vec<Coverage> = Vec::with_capacity(set.rules.len());
        for (at, rule) in set.rules.iter().enumerate() {
            let twin = rows
                .pop_if(|last| last.line == rule.line)
                .map_or((0, 0), |twin| (twin.decides, twin.matches));
            let matches = twin.1 + matches.get(at).unwrap_or(&0);
            rows.push(Coverage { line: rule.line, decides: twin.0 + decides[at], matches });
        }
        rows
    }

    /// Each group's directives, without those at its end that hold for every crawler wherever they stand.
    fn own_entries(&self) -> impl Iterator<Item = (u32, &[Entry])> {
        let outline = self.robots.outline(self.agent.dialect());
        let end = outline.postscript(self.robots.source()).first().map_or(u32::MAX, |entry| entry.line);
        (0..).zip(outline.groups()).filter_map(move |(group, entries)| {
            let last = entries.iter().rposition(|entry| !entry.key.is_global() && entry.line < end)?;
            Some((group, &entries[..=last]))
        })
    }

    /// The groups, as the crawler reads them.
    pub fn groups(&self) -> Vec<Group> {
        let group = |(_, entries): (u32, &[Entry])| {
            let names = entries.iter().filter(|entry| entry.key == Key::UserAgent);
            Group { span: span_of(entries), names: names.map(|entry| entry.value).collect() }
        };
        self.own_entries().map(group).collect()
    }

    /// The groups that touch `range` and do not apply to the crawler.
    pub fn inactive(&self, range: Span) -> Vec<Span> {
        let active = self.robots.select(&self.agent).mentions;
        let spans = self.own_entries().filter_map(|(group, entries)| {
            let span = span_of(entries);
            let touches = span.start <= range.end && range.start <= span.end;
            (touches && active.binary_search_by_key(&group, |mention| mention.group).is_err()).then_some(span)
        });
        spans.collect()
    }

    /// The line at an offset, if the file has one there. Its number means nothing.
    fn line_at(&self, at: u32) -> Option<Line> {
        self.robots.source().lines_from(at as usize).next()
    }
}

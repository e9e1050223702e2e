//! What the rules share: the file's lines, read once.

use std::cell::OnceCell;
use std::sync::Arc;

use super::merges::Merges;
use super::shape::{self, Shape};
use super::twins::{self, Twins};
use super::{Settings, Stage};
use crate::analysis::{Audience, is_plain};
use crate::matcher::RuleSet;
use crate::robots::Mention;
use crate::robots::{Entry, Outline};
use crate::syntax::{Key, Line, Source, Span};
use crate::{Agent, Crawler, Dialect, Robots, UrlList};

/// A `User-agent` line.
pub(super) struct AgentLine<'a> {
    pub entry: &'a Entry,
    pub group: u32,
    /// Its whole value.
    pub name: &'a [u8],
    pub crawler: Option<&'static Crawler>,
}

pub(super) struct Context<'a> {
    pub robots: &'a Robots,
    pub source: &'a Source,
    pub urls: Option<&'a UrlList>,
    pub settings: &'a Settings,
    pub depth: Stage,
    pub lines: Vec<Line>,
    /// The lines that are not plainly a known directive, by their place in `lines`.
    odd: Vec<(usize, Shape)>,
    pub agents: Vec<AgentLine<'a>>,
    /// The lines that any dialect takes for `User-agent`.
    pub agent_lines: Vec<u32>,
    unusual: Vec<&'a Entry>,
    merges: OnceCell<Merges<'a>>,
    twins: OnceCell<Vec<Twins>>,
    search_engines: OnceCell<[(&'static str, Arc<RuleSet>); 2]>,
}

impl<'a> Context<'a> {
    pub fn new(robots: &'a Robots, urls: Option<&'a UrlList>, settings: &'a Settings, depth: Stage) -> Self {
        let source = robots.source();
        let mut lines = Vec::with_capacity(source.bytes().len() / 24 + 1);
        lines.extend(source.lines());
        let odd = shape::odd_lines(source, &lines);
        let outline = robots.outline(Dialect::STANDARD);
        let agents = outline.mentions.iter().map(|mention| {
            let entry = &outline.entries[mention.entry as usize];
            let name = source.get(entry.value);
            AgentLine { entry, group: mention.group, name, crawler: Crawler::named(name) }
        });
        let is_unusual = |entry: &&Entry| {
            entry.key.is_rule()
                && source
                    .get(entry.value)
                    .first()
                    .is_some_and(|&first| first != b'/' || !is_plain(source, entry.value))
        };
        let is_agent = |line: &&Line| line.directive.is_some_and(|directive| directive.key == Key::UserAgent);
        Self {
            robots,
            source,
            urls,
            settings,
            depth,
            odd,
            agents: agents.collect(),
            agent_lines: lines.iter().filter(is_agent).map(|line| line.number).collect(),
            unusual: outline.entries.iter().filter(is_unusual).collect(),
            merges: OnceCell::new(),
            twins: OnceCell::new(),
            search_engines: OnceCell::new(),
            lines,
        }
    }

    pub fn get(&self, span: Span) -> &'a [u8] {
        self.source.get(span)
    }

    pub fn odd_lines(&self) -> impl Iterator<Item = (&Line, &Shape)> {
        self.odd.iter().map(|(at, shape)| (&self.lines[*at], shape))
    }

    /// Whether the caller has vouched for this directive name.
    pub fn is_known(&self, name: Span) -> bool {
        self.settings
            .known_directives
            .iter()
            .any(|known| crate::bytes::eq_ignore_case(known.as_bytes(), self.get(name)))
    }

    /// The known crawlers that the file names, each once.
    pub fn known_names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for crawler in self.agents.iter().filter_map(|agent| agent.crawler) {
            if !names.contains(&crawler.name) {
                names.push(crawler.name);
            }
        }
        names
    }

    /// The line with this number.
    pub fn line(&self, number: u32) -> &Line {
        &self.lines[number as usize - 1]
    }

    pub fn line_at(&self, offset: u32) -> &Line {
        &self.lines[self.lines.partition_point(|line| line.raw.start <= offset).max(1) - 1]
    }

    /// The line ending that the file uses.
    pub fn newline(&self) -> &'static str {
        self.source.newline()
    }

    /// The file as RFC 9309 reads it.
    pub fn outline(&self) -> &'a Outline {
        self.robots.outline(Dialect::STANDARD)
    }

    /// The rules whose pattern is more than a slash and plain characters, each with that pattern.
    pub fn unusual_rules(&self) -> impl Iterator<Item = (&'a Entry, &'a [u8])> {
        self.unusual.iter().map(|rule| (*rule, self.get(rule.value)))
    }

    pub fn merges(&self) -> &Merges<'a> {
        self.merges.get_or_init(|| Merges::new(self.robots, self.depth))
    }

    /// Each set of crawlers that obey the same groups, with their rules.
    pub fn audiences(&self) -> impl Iterator<Item = (&Audience<'a>, &RuleSet)> {
        self.merges().fitting.iter().map(|(audience, set)| {
            (audience, set.get_or_init(|| self.robots.compile(Dialect::STANDARD, &audience.groups, None)))
        })
    }

    pub fn entries_of(&self, groups: &[Mention]) -> impl Iterator<Item = &'a Entry> {
        groups.iter().flat_map(|mention| self.outline().body(mention.group))
    }

    pub fn twins(&self) -> &[Twins] {
        self.twins.get_or_init(|| twins::find(self))
    }

    /// The rules of Googlebot and bingbot.
    pub fn search_engines(&self) -> &[(&'static str, Arc<RuleSet>); 2] {
        self.search_engines.get_or_init(|| {
            ["Googlebot", "bingbot"].map(|name| (name, self.robots.rules(&Agent::new(name)).set))
        })
    }
}

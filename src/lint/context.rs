//! What the rules share: the file's lines, read once.

use std::cell::OnceCell;
use std::sync::Arc;

use super::line_table::LineTable;
use super::merges::Merges;
use super::odd_lines::OddLines;
use super::shape::Shape;
use super::twins::{self, Twins};
use super::{Settings, Stage};
use crate::analysis::{Audience, is_plain};
use crate::matcher::RuleSet;
use crate::robots::Mention;
use crate::robots::{Entry, Outline};
use crate::syntax::ignore::Ignores;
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
    pub lines: LineTable<'a>,
    pub ignores: Ignores,
    /// The lines that are not plainly a known directive.
    odd: Vec<(Line, Shape)>,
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
        let (mut odd, mut agent_lines) = (OddLines::default(), Vec::new());
        let mut ignores = Ignores::default();
        let lines = LineTable::new(source, |line| {
            ignores.read(source, line);
            odd.read(source, settings, line);
            if line.directive.is_some_and(|directive| directive.key == Key::UserAgent) {
                agent_lines.push(line.number);
            }
        });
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
        Self {
            robots,
            source,
            urls,
            settings,
            depth,
            ignores,
            odd: odd.kept,
            agents: agents.collect(),
            agent_lines,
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
        self.odd.iter().map(|(line, shape)| (line, shape))
    }

    /// Whether the caller has vouched for this directive name.
    pub fn is_known(&self, name: Span) -> bool {
        self.settings.knows(self.get(name))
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
        self.lines.get(number)
    }

    pub fn line_at(&self, offset: u32) -> &Line {
        self.line(self.lines.number_at(offset))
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

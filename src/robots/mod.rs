//! A parsed file, and the questions that it answers.

mod outline;
mod rules;
mod usage;

use std::sync::OnceLock;

pub use outline::{Entry, Outline};
pub(crate) use outline::{Mention, Selection};
pub use rules::{Decision, Reason, Rule, Rules, Verdict};
pub use usage::Usage;

use crate::bytes::Window;
use crate::crawler::{Agent, Dialect};
use crate::matcher::{Misses, ROOT, RuleSet};
use crate::syntax::{Key, Source, TooLarge, Value};
use crate::url::{Site, UrlError};

/// A robots.txt file. Each dialect's reading is worked out when a crawler of that dialect first asks.
#[derive(Debug)]
pub struct Robots {
    source: Source,
    site: Site,
    /// The HTTP status of a fetch that brought no file.
    failure: Option<u16>,
    outlines: [OnceLock<Outline>; 4],
}

impl Robots {
    /// Reads a file that governs any origin.
    ///
    /// # Errors
    ///
    /// [`TooLarge`]. No content is an error.
    #[cfg(feature = "url")]
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Self, TooLarge> {
        Self::parse_for(bytes.as_ref(), Site::default())
    }

    /// Reads a file that governs `site`.
    ///
    /// # Errors
    ///
    /// [`TooLarge`]. No content is an error.
    pub fn parse_for(bytes: &[u8], site: Site) -> Result<Self, TooLarge> {
        Ok(Self { source: Source::new(bytes)?, site, failure: None, outlines: Default::default() })
    }

    pub(crate) fn empty(site: Site) -> Self {
        Self { source: Source::empty(), site, failure: None, outlines: Default::default() }
    }

    /// Marks an empty file as standing in for one that could not be fetched. Pass the HTTP status, or 0 if
    /// there was no answer. A missing file allows everything, and an unreachable one blocks everything.
    #[must_use]
    pub fn after_failure(mut self, status: Option<u16>) -> Self {
        self.failure = status;
        self
    }

    /// What a crawler makes of the failed fetch, if there was one.
    fn failure(&self, dialect: Dialect) -> Option<Reason> {
        self.failure.map(|status| match status {
            429 if dialect.choices().waits_on_429 => Reason::Unreachable,
            300..500 => Reason::Unavailable,
            _ => Reason::Unreachable,
        })
    }

    /// The file's bytes and lines.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The URLs that the file governs.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The file's directives and groups, as `dialect` reads them.
    #[inline(never)]
    pub fn outline(&self, dialect: Dialect) -> &Outline {
        self.outlines[dialect as usize].get_or_init(|| Outline::new(&self.source, dialect))
    }

    /// Whether `agent`, a crawler's name or User-Agent header, may fetch `url`.
    ///
    /// For many URLs, keep the result of [`Self::rules`] instead.
    ///
    /// # Errors
    ///
    /// A [`UrlError`] if the URL has no verdict.
    pub fn is_allowed(&self, url: &str, agent: &str) -> Result<bool, UrlError> {
        let agent = Agent::new(agent);
        let (mut copy, mut scratch) = (Vec::new(), Vec::new());
        self.allows_once(&agent, agent.dialect(), Window::copy(url.as_bytes(), &mut copy), &mut scratch)
    }

    /// Answers one question, compiling as little as possible.
    pub(crate) fn allows_once(
        &self,
        agent: &Agent,
        dialect: Dialect,
        url: Window,
        scratch: &mut Vec<u8>,
    ) -> Result<bool, UrlError> {
        let path = self.site.rewritten_path(url, dialect.choices().escaping, scratch)?;
        let set = self.compile(
            dialect,
            &self.outline(dialect).select(&self.source, agent).mentions,
            Some(Misses::new(path)),
        );
        Ok(set.scan(path, None).allows())
    }

    /// Compiles the rules that a crawler obeys.
    pub fn rules<'a>(&'a self, agent: &'a Agent) -> Rules<'a> {
        let selection = self.select(agent);
        let set = self.compile(agent.dialect(), &selection.mentions, None);
        Rules { robots: self, agent, set: set.into() }
    }

    /// [`Self::rules`], for one URL only.
    pub(crate) fn rules_near<'a>(&'a self, agent: &'a Agent, url: Window) -> Result<Rules<'a>, UrlError> {
        let (selection, mut scratch) = (self.select(agent), Vec::new());
        let path = self.site.rewritten_path(url, agent.dialect().choices().escaping, &mut scratch)?;
        let set = self.compile(agent.dialect(), &selection.mentions, Some(Misses::new(path)));
        Ok(Rules { robots: self, agent, set: set.into() })
    }

    /// The seconds that the file asks a crawler to wait between requests: the first valid `Crawl-delay`
    /// below its name.
    pub fn crawl_delay(&self, agent: &Agent) -> Option<f64> {
        let outline = self.outline(agent.dialect());
        self.select(agent).mentions.iter().find_map(|mention| {
            let below = &outline.entries[mention.entry as usize..outline.range(mention.group).end];
            below.iter().filter(|entry| entry.key == Key::CrawlDelay).find_map(|entry| {
                match self.value(entry) {
                    Some(Value::Delay { seconds }) => Some(seconds),
                    _ => None,
                }
            })
        })
    }

    /// The value of each `Sitemap` line that has one, valid or not.
    pub fn sitemaps(&self, dialect: Dialect) -> impl Iterator<Item = &[u8]> {
        let entries = self.outline(dialect).entries.iter();
        entries
            .filter(|entry| entry.key == Key::Sitemap && !entry.value.is_empty())
            .map(|entry| self.source.get(entry.value))
    }

    /// A directive's value as data.
    pub fn value(&self, entry: &Entry) -> Option<Value<'_>> {
        Value::parse(entry.key, self.source.get(entry.value))
    }

    pub(crate) fn select<'a>(&self, agent: &'a Agent) -> Selection<'a> {
        self.outline(agent.dialect()).select(&self.source, agent)
    }

    /// The rules of some groups, merged. With `misses`, rules that plainly miss one path are left out.
    #[inline(never)]
    pub(crate) fn compile(&self, dialect: Dialect, groups: &[Mention], misses: Option<Misses>) -> RuleSet {
        let outline = self.outline(dialect);
        let choices = dialect.choices();
        let room = if misses.is_some() { 12 } else { outline.size(groups) };
        RuleSet::new(dialect, room, |set| {
            if self.failure(dialect) == Some(Reason::Unreachable) {
                set.add(false, Window::padded(ROOT), 0);
            }
            for mention in groups {
                for entry in outline.body(mention.group).iter().filter(|entry| entry.key.is_rule()) {
                    let (allow, written) = (entry.key == Key::Allow, self.source.window(entry.value));
                    if !misses
                        .as_ref()
                        .is_some_and(|misses| misses.pattern(written) & !(allow & choices.index_opens_folder))
                    {
                        set.add(allow, written, entry.line);
                    }
                }
            }
        })
    }

    /// Roughly the bytes held.
    pub(crate) fn weight(&self) -> usize {
        let outlines = self.outlines.iter().filter_map(OnceLock::get);
        size_of::<Self>() + self.source.bytes().len() + outlines.map(Outline::weight).sum::<usize>()
    }
}

//! A parsed file, and the questions that it answers.

mod multimap;
mod outline;
mod rules;
mod usage;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub(crate) use outline::{Entry, Mention, Outline, Selection};
pub use rules::{Decision, Reason, Rule, Rules, Verdict};
#[cfg(feature = "tools")]
pub(crate) use usage::TRAINING_NAME;
pub use usage::Usage;

use crate::bytes::Window;
use crate::crawler::{Agent, Dialect, Failure, Outcome};
use crate::matcher::{Misses, ROOT, RuleSet};
use crate::syntax::{Key, Source, TooLarge, Value};
use crate::url::{Site, UrlError};

/// A robots.txt file. Each dialect's reading is worked out when a crawler of that dialect first asks.
///
/// A clone shares the file, and costs next to nothing.
#[derive(Clone, Debug)]
pub struct Robots(Arc<File>);

#[derive(Debug)]
struct File {
    source: Source,
    site: Site,
    /// Why there is no content, if a fetch brought none.
    failure: Option<Failure>,
    outlines: [OnceLock<Outline>; Dialect::ALL.len()],
}

#[cfg(feature = "url")]
impl std::str::FromStr for Robots {
    type Err = TooLarge;

    /// As [`Robots::parse`].
    fn from_str(text: &str) -> Result<Self, TooLarge> {
        Self::parse(text)
    }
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
        Ok(Self::new(Source::new(bytes)?, site, None))
    }

    /// Stands in for the file of `site` when a fetch brought none. A missing file allows everything, and an
    /// unreachable one blocks everything. Crawlers differ on which failure is which.
    pub fn after_failure(failure: Failure, site: Site) -> Self {
        Self::new(Source::empty(), site, Some(failure))
    }

    #[cfg(feature = "tools")]
    pub(crate) fn empty(site: Site) -> Self {
        Self::new(Source::empty(), site, None)
    }

    fn new(source: Source, site: Site, failure: Option<Failure>) -> Self {
        Self(Arc::new(File { source, site, failure, outlines: Default::default() }))
    }

    /// What a crawler makes of the failed fetch, if there was one.
    fn failure(&self, dialect: Dialect) -> Option<Reason> {
        self.0.failure.map(|failure| match dialect.choices().failures.outcome(failure) {
            Outcome::Unavailable => Reason::Unavailable,
            _ => Reason::Unreachable,
        })
    }

    /// The file's bytes and lines.
    #[inline(always)]
    pub fn source(&self) -> &Source {
        &self.0.source
    }

    /// The URLs that the file governs.
    #[inline(always)]
    pub fn site(&self) -> &Site {
        &self.0.site
    }

    /// The file's directives and groups, as `dialect` reads them.
    #[inline(never)]
    pub(crate) fn outline(&self, dialect: Dialect) -> &Outline {
        self.0.outlines[dialect as usize].get_or_init(|| Outline::new(self.source(), dialect))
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
        let path = self.site().path(url, dialect.choices().escaping, scratch)?;
        let set = self.compile(
            dialect,
            &self.outline(dialect).select(self.source(), agent).mentions,
            Some(Misses::new(path)),
        );
        Ok(set.scan(path, None).allows())
    }

    /// Compiles the rules that a crawler obeys.
    pub fn rules(&self, agent: &Agent) -> Rules {
        let selection = self.select(agent);
        let set = self.compile(agent.dialect(), &selection.mentions, None);
        Rules::new(self, agent, set.into())
    }

    /// [`Self::rules`], for one URL only.
    #[cfg(all(feature = "tools", feature = "wasm"))]
    pub(crate) fn rules_near(&self, agent: &Agent, url: Window) -> Result<Rules, UrlError> {
        let (selection, mut scratch) = (self.select(agent), Vec::new());
        let path = self.site().rewritten_path(url, agent.dialect().choices().escaping, &mut scratch)?;
        let set = self.compile(agent.dialect(), &selection.mentions, Some(Misses::new(path)));
        Ok(Rules::new(self, agent, set.into()))
    }

    /// How long the file asks a crawler to wait between requests: the first valid `Crawl-delay` below its
    /// name, and at most [`Duration::MAX`]. Without one, bingbot takes that of `*`.
    pub fn crawl_delay(&self, agent: &Agent) -> Option<Duration> {
        self.crawl_delay_seconds(agent)
            .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    pub(crate) fn crawl_delay_seconds(&self, agent: &Agent) -> Option<f64> {
        let outline = self.outline(agent.dialect());
        let mut mentions = self.select(agent).mentions;
        if agent.borrows_delay() {
            mentions.extend_from_slice(&outline.mentions_of(self.source(), [b"*", b""]));
        }
        mentions.iter().find_map(|mention| {
            let below = &outline.entries[mention.entry as usize..outline.range(mention.group).end];
            below.iter().filter(|entry| entry.key == Key::CrawlDelay).find_map(|entry| {
                match self.value(entry) {
                    Some(Value::Delay { seconds }) => Some(seconds),
                    _ => None,
                }
            })
        })
    }

    /// The value of each `Sitemap` line that has one, valid or not. Invalid UTF-8 becomes U+FFFD.
    pub fn sitemaps(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.sitemaps_in(Dialect::STANDARD)
    }

    pub(crate) fn sitemaps_in(&self, dialect: Dialect) -> impl Iterator<Item = Cow<'_, str>> {
        let entries = self.outline(dialect).entries.iter();
        entries
            .filter(|entry| entry.key == Key::Sitemap && !entry.value.is_empty())
            .map(|entry| self.source().text(entry.value))
    }

    /// A directive's value as data.
    pub(crate) fn value(&self, entry: &Entry) -> Option<Value<'_>> {
        Value::parse(entry.key, self.source().get(entry.value))
    }

    pub(crate) fn select<'a>(&self, agent: &'a Agent) -> Selection<'a> {
        self.outline(agent.dialect()).select(self.source(), agent)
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
                    let (allow, written) = (entry.key == Key::Allow, self.source().window(entry.value));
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
    #[cfg(feature = "wasm")]
    #[cfg_attr(feature = "tools", allow(dead_code, reason = "only the main entry calls it"))]
    pub(crate) fn weight(&self) -> usize {
        let outlines = self.0.outlines.iter().filter_map(OnceLock::get);
        size_of::<File>() + self.source().bytes().len() + outlines.map(Outline::weight).sum::<usize>()
    }
}

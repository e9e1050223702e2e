//! What is known of each crawler. The data is in `crawlers.tsv`.

use super::Agent;
use crate::bytes::eq_ignore_case;

/// What a crawler fetches pages for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`describe` says what each is")]
#[non_exhaustive]
pub enum Purpose {
    Search,
    AiTraining,
    AiSearch,
    AiAssistant,
    Seo,
    Social,
    Ads,
    Archive,
    Scraper,
    Other,
}

impl Purpose {
    /// The variant's name in kebab case.
    pub fn name(self) -> &'static str {
        [
            "search",
            "ai-training",
            "ai-search",
            "ai-assistant",
            "seo",
            "social",
            "ads",
            "archive",
            "scraper",
            "other",
        ][self as usize]
    }

    /// In a few words.
    pub fn describe(self) -> &'static str {
        match self {
            Self::Search => "web search",
            Self::AiTraining => "training AI models",
            Self::AiSearch => "AI search",
            Self::AiAssistant => "an AI assistant, when a user asks",
            Self::Seo => "SEO tools",
            Self::Social => "link previews",
            Self::Ads => "advertising",
            Self::Archive => "archiving",
            Self::Scraper => "collecting content or data",
            Self::Other => "other work",
        }
    }
}

/// Whether a crawler obeys robots.txt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obeys {
    /// It does.
    Yes,
    /// It is known or reported not to.
    No,
    /// It may not.
    Sometimes,
    /// Its operator does not say.
    Unknown,
    /// The name states a preference, and fetches nothing.
    Control,
}

impl Obeys {
    /// The variant's name in lower case.
    pub fn name(self) -> &'static str {
        ["yes", "no", "sometimes", "unknown", "control"][self as usize]
    }
}

/// A known crawler.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crawler {
    /// Its name in robots.txt.
    pub name: &'static str,
    /// Who runs it.
    pub operator: Option<&'static str>,
    /// What for.
    pub purpose: Purpose,
    /// Whether it obeys.
    pub obeys: Obeys,
    /// Whether it honours `Crawl-delay`, if its operator says.
    pub crawl_delay: Option<bool>,
    /// For a retired name, what replaced it.
    pub successor: Option<&'static str>,
    /// Whether it is one of the search and AI crawlers that most sites care about.
    pub major: bool,
    /// Its operator's page about it.
    pub docs: Option<&'static str>,
    /// What people know its work as, such as `Gemini, Vertex AI`.
    pub products: Option<&'static str>,
}

/// Every known crawler.
pub static CRAWLERS: &[Crawler] = &include!(concat!(env!("OUT_DIR"), "/crawlers.rs"));

impl Crawler {
    /// The crawler of a name, in any case, or of a User-Agent header.
    pub fn identify(name_or_header: &str) -> Option<&'static Self> {
        let agent = Agent::new(name_or_header);
        let name = agent.name();
        // Lists of names often carry a version, as in `Brightbot 1.0`.
        let unversioned = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').strip_suffix(' ');
        Self::named(name.as_bytes()).or_else(|| Self::named(unversioned?.as_bytes()))
    }

    /// Whether the crawler called `name` has the same operator.
    pub(crate) fn shares_operator(&self, name: &str) -> bool {
        Self::named(name.as_bytes()).is_some_and(|other| other.operator == self.operator)
    }

    pub(crate) fn named(name: &[u8]) -> Option<&'static Self> {
        CRAWLERS
            .iter()
            .find(|crawler| crawler.name.len() == name.len() && eq_ignore_case(crawler.name.as_bytes(), name))
    }
}

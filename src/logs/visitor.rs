//! A program that names itself in its User-Agent header.

use std::sync::Arc;

use ipnet::IpNet;

use super::Tally;
use crate::bytes::starts_with_ignore_case;
use crate::crawler::header::{CRAWLER_WORDS, ORDINARY, find_word, has_any, is_any};
use crate::matcher::RuleSet;
use crate::server_rules::can_refuse;
use crate::{Agent, CRAWLERS, Crawler, Obeys, Purpose};

/// What to do about a visitor that fetched blocked URLs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Have the server refuse its header.
    Refuse,
    /// It is a search engine, so the header is more likely forged, or the rule newer than the
    /// requests. Refusing it would take the site out of search.
    Verify,
    /// Its name may be that of a person's app or tool, or is none that a server rule can match.
    Leave,
}

/// One name's requests.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Visitor {
    /// Its row in the crawler table.
    pub known: Option<&'static Crawler>,
    /// Its requests, less any from outside its ranges.
    pub genuine: Tally,
    /// If it has ranges, the requests from outside them.
    pub impostors: Option<Tally>,
    /// If it has ranges, how many of the genuine requests had no address to check.
    pub unverified: u64,
    pub(super) agent: Agent,
    /// Under the file, and under any earlier one.
    pub(super) rules: (Arc<RuleSet>, Option<Arc<RuleSet>>),
    pub(super) ranges: Vec<IpNet>,
}

/// The engine takes any bare name as given, but in a log `Opera 9.6` and `Maui Browser` are people.
pub fn is_browser(agent: &Agent) -> bool {
    let name = agent.name().as_bytes();
    let is_ordinary = find_word(name, |word| is_any(word, "browser") || is_any(word, ORDINARY)).is_some();
    name == b"*" || (is_ordinary && !has_any(name, CRAWLER_WORDS) && Crawler::named(name).is_none())
}

impl Visitor {
    /// As the crawler table spells it, if it is there.
    pub fn name(&self) -> &str {
        Crawler::named(self.agent.name().as_bytes()).map_or(self.agent.name(), |known| known.name)
    }

    /// `None` if it fetched nothing that is blocked.
    pub fn remedy(&self) -> Option<Remedy> {
        let name = self.name();
        // As `msnbot-media` is `msnbot`'s.
        let is_search_engine = CRAWLERS.iter().any(|known| {
            known.purpose == Purpose::Search
                && known.obeys != Obeys::No
                && starts_with_ignore_case(name.as_bytes(), known.name.as_bytes())
        });
        let is_crawler = self.known.is_some_and(|known| known.purpose != Purpose::Other)
            || [CRAWLER_WORDS, "scrap"].iter().any(|words| has_any(name.as_bytes(), words));
        (self.genuine.blocked.requests > 0).then(|| {
            match (is_search_engine, is_crawler && can_refuse(name)) {
                (true, _) => Remedy::Verify,
                (_, true) => Remedy::Refuse,
                _ => Remedy::Leave,
            }
        })
    }
}

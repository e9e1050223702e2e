//! What each directive is for, in a few words.

use crate::syntax::Key;
use crate::wording::list;
use crate::{Crawler, Dialect};

pub fn describe_key(key: Key) -> String {
    let text = match key {
        Key::UserAgent => "Starts a group of rules for a crawler",
        Key::Allow => "Opens paths that a shorter Disallow would block",
        Key::Disallow => "Asks crawlers not to fetch paths that start with this",
        Key::Sitemap => "The full address of a sitemap, for every crawler",
        Key::CrawlDelay => return format!("Seconds between requests. {} ignore it", list(&ignoring_delay())),
        Key::Host => "Named the preferred mirror for Yandex, until 2018",
        Key::CleanParam => "Query parameters that Yandex should disregard",
        Key::RequestRate => "Requests per period, such as 1/5s. Few crawlers read it",
        Key::VisitTime => "Hours for crawling, such as 0400-0845. Few crawlers read it",
        Key::ContentSignal => "States consent to search, ai-input and ai-train, as yes or no",
        Key::ContentUsage => "States consent to search, ai-use and train-ai, as y or n",
        Key::License => "The full address of an RSL licence",
        Key::Unknown => "Not a known directive",
    };
    text.into()
}

/// The operators whose best-known crawler ignores `Crawl-delay`.
fn ignoring_delay() -> Vec<&'static str> {
    let ignores = |name: &str| {
        Crawler::named(name.as_bytes()).is_some_and(|crawler| crawler.crawl_delay == Some(false))
    };
    Dialect::operated()
        .map(Dialect::choices)
        .filter(|choices| ignores(choices.crawler))
        .map(|choices| choices.operator)
        .collect()
}

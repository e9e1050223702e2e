//! Sums up the known crawlers' access, for each purpose.

use super::Access;
use super::sentence::sentence;
use crate::{CRAWLERS, Crawler, Purpose};

/// In the order in which they are shown.
const LABELS: [(Purpose, &str); 10] = [
    (Purpose::AiTraining, "AI training crawlers"),
    (Purpose::AiSearch, "AI search crawlers"),
    (Purpose::AiAssistant, "AI assistants"),
    (Purpose::Search, "search crawlers"),
    (Purpose::Seo, "SEO crawlers"),
    (Purpose::Social, "link preview crawlers"),
    (Purpose::Ads, "advertising crawlers"),
    (Purpose::Archive, "archive crawlers"),
    (Purpose::Scraper, "scrapers"),
    (Purpose::Other, "other crawlers"),
];

/// The access of the known crawlers that have one purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PurposeOverview {
    /// The purpose.
    pub purpose: Purpose,
    /// What to call them inside a sentence, such as `AI training crawlers`.
    pub label: &'static str,
    /// How many may fetch everything.
    pub open: usize,
    /// How many may fetch some URLs, and not others.
    pub partial: usize,
    /// How many may fetch nothing.
    pub blocked: usize,
    /// For how many none of these could be proved.
    pub unknown: usize,
    /// The same in plain words.
    pub sentence: String,
}

/// `known` is the access of each of [`CRAWLERS`].
pub fn sum_up(known: &[Access]) -> Vec<PurposeOverview> {
    let mut purposes = Vec::new();
    for (purpose, label) in LABELS {
        let mut by_access: [Vec<&Crawler>; 4] = Default::default();
        for (crawler, &access) in CRAWLERS.iter().zip(known).filter(|(crawler, _)| crawler.purpose == purpose)
        {
            by_access[access as usize].push(crawler);
        }
        let [open, partial, blocked, unknown] = by_access.each_ref().map(Vec::len);
        let sentence = sentence(label, &by_access);
        purposes.push(PurposeOverview { purpose, label, open, partial, blocked, unknown, sentence });
    }
    purposes
}

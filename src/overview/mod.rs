//! Who may read what: every crawler's access to a site, proved over every URL.
//!
//! ```
//! use robotlens::Robots;
//! use robotlens::overview::{Access, overview};
//!
//! let overview = overview(&Robots::parse("User-agent: GPTBot\nDisallow: /")?, None);
//! let (_, reading) = overview.crawlers().find(|(name, _)| *name == "GPTBot").unwrap();
//! assert_eq!((reading.access, &reading.lines[..]), (Access::Blocked, &[2][..]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod access;
mod losses;
mod purposes;
mod roll;
mod sentence;
mod stated;

use std::sync::Arc;

pub use access::Access;
use access::Finding;
pub(crate) use losses::{Ledger, Losses};
pub use purposes::PurposeOverview;
use roll::Roll;
use stated::Statements;

use crate::analysis::{Prover, crawler_classes};
use crate::matcher::RuleSet;
use crate::syntax::{Key, Preferences};
use crate::{Agent, CRAWLERS, Robots, UrlList};

/// How many lines are given for one crawler.
const MAX_LINES: usize = 3;

/// What a file says to one crawler, or to several that read it alike.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// How much of the site it may fetch.
    pub access: Access,
    /// The name that selected its rules, in lower case.
    pub group: Option<String>,
    /// How many of the listed URLs it may not fetch.
    pub blocked_urls: u32,
    /// A few lines that are responsible for its access, the most telling first.
    pub lines: Vec<u32>,
    /// In seconds.
    pub crawl_delay: Option<f64>,
    /// As stated for the whole site.
    pub usage: Preferences,
}

/// What a file says to every crawler.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// The counts for each purpose, the AI purposes first.
    pub purposes: Vec<PurposeOverview>,
    /// How many of the listed URLs have a verdict.
    pub checked_urls: usize,
    pub(crate) readings: Vec<Reading>,
    /// The names that follow the known crawlers.
    pub(crate) other_names: Vec<String>,
    /// For each crawler, its place in `readings`.
    pub(crate) places: Vec<u32>,
}

impl Overview {
    /// The known crawlers in the order of [`CRAWLERS`], then the file's other names, then `*`.
    pub fn crawlers(&self) -> impl Iterator<Item = (&str, &Reading)> {
        let names =
            CRAWLERS.iter().map(|crawler| crawler.name).chain(self.other_names.iter().map(|name| &**name));
        names.zip(self.places.iter().map(|&place| &self.readings[place as usize]))
    }
}

/// Every crawler's access, and how many of `urls` it loses.
pub fn overview(robots: &Robots, urls: Option<&UrlList>) -> Overview {
    let Some(urls) = urls else { return survey(robots, 0, &mut |_| Losses::default()) };
    let (mut ledger, earlier) = (Ledger::default(), Ledger::default());
    survey(robots, urls.checked(), &mut |set| ledger.losses(set, &earlier, &mut || Losses::scan(set, urls)))
}

/// [`overview`], given a way to count what a set of rules blocks of `checked_urls` URLs.
pub(crate) fn survey(
    robots: &Robots,
    checked_urls: usize,
    count: &mut dyn FnMut(&Arc<RuleSet>) -> Losses,
) -> Overview {
    let Roll { agents, stand_ins, others_from } = Roll::of(robots);
    let (mut prover, statements) = (Prover::new(&[robots]), Statements::of(robots));
    let (mut readings, mut places) = (Vec::<Reading>::new(), vec![None; agents.len()]);
    for class in crawler_classes([robots], &agents) {
        // The URLs are counted whatever the budget.
        let set = (prover.budget >= 0 || checked_urls > 0)
            .then(|| class.compile([robots]))
            .map(|[set]| Arc::new(set));
        let losses = set.as_ref().filter(|_| checked_urls > 0).map_or_else(Losses::default, &mut *count);
        let Finding { access, lines } = set.map_or(Finding::UNKNOWN, |set| {
            access::find(robots, &class.groups[0], &set, &losses, &mut prover)
        });
        let [delays_differ, usages_differ] = [Key::CrawlDelay, Key::ContentUsage]
            .map(|key| statements.divides(key, class.dialect, &class.groups[0]));
        let mut previous: Option<(&Agent, Option<&str>)> = None;
        for &member in &class.members {
            let (agent, group) = (&agents[member], robots.select(&agents[member]).name);
            let alike = previous.filter(|(other, _)| other.borrows_delay() == agent.borrows_delay());
            if alike.is_none_or(|(_, other)| other != group) {
                let shared = |differs: bool| readings.last().filter(|_| alike.is_some() && !differs);
                readings.push(Reading {
                    access,
                    group: group.map(str::to_ascii_lowercase),
                    blocked_urls: losses.urls,
                    lines: lines.clone(),
                    crawl_delay: shared(delays_differ)
                        .map_or_else(|| statements.delay(agent), |last| last.crawl_delay),
                    usage: shared(usages_differ).map_or_else(|| statements.usage(agent), |last| last.usage),
                });
            }
            places[member] = Some(readings.len() as u32 - 1);
            previous = Some((agent, group));
        }
    }

    // A name that is listed twice has a place only the first time.
    let others = (others_from..agents.len()).filter(|&agent| places[agent].is_some());
    let other_names = others.clone().map(|agent| agents[agent].name().into()).collect();
    let places: Vec<u32> = stand_ins.into_iter().chain(others).filter_map(|agent| places[agent]).collect();
    let known: Vec<_> =
        places[..CRAWLERS.len()].iter().map(|&place| readings[place as usize].access).collect();
    Overview { purposes: purposes::sum_up(&known), checked_urls, readings, other_names, places }
}

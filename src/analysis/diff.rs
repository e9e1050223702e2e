//! What a change to a file does, over every possible URL.

use std::cell::OnceCell;

use foldhash::HashSet;

use super::{Proof, Prover, Side, UrlList, audiences, crawler_classes};
use crate::matcher::{Priority, RuleSet};
use crate::{Agent, Decision, Dialect, Robots, Rule};

/// They read the same groups as crawlers that a file names, but in their own way.
const UNNAMED: [&str; 6] = ["Googlebot", "bingbot", "YandexBot", "Applebot", "GoogleOther", "adidxbot"];
/// Examples are shared out among the crawlers, each getting at least one.
const MAX_CHANGES: usize = 20_000;

/// One kind of change: a rule that now decides, or no longer decides, against the other file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// An example that flips.
    pub path: String,
    /// Its verdict in the new file. The old one gave the opposite.
    pub allowed_after: bool,
    /// The rule that decided it.
    pub before: Option<Rule>,
    /// The rule that decides it now.
    pub after: Option<Rule>,
}

/// What changes for some crawlers that read both files alike.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CrawlerDiff {
    /// Their names.
    pub agents: Vec<String>,
    /// The kinds of change.
    pub changes: Vec<Change>,
    /// Each URL that flips, by its place in the list, with its new verdict.
    pub flipped: Vec<(u32, Decision)>,
}

/// The difference between two files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diff {
    /// Whether every crawler gets the same verdict on every URL. `None` if the work budget ran out first.
    pub equivalent: Option<bool>,
    /// The crawlers for which something changes.
    pub crawlers: Vec<CrawlerDiff>,
}

/// Compares two files for `agents`.
///
/// Without `agents`, it compares them for `*`, for each crawler that either names, and for the major
/// crawlers of each dialect where those see a change of their own.
pub fn diff(before: &Robots, after: &Robots, agents: Option<Vec<Agent>>, urls: Option<&UrlList>) -> Diff {
    let files = [before, after];
    let unnamed = if agents.is_none() { &UNNAMED[..] } else { &[] };
    let mut agents = agents.unwrap_or_else(|| named_crawlers(files));
    let named = agents.len();
    agents.extend(unnamed.iter().map(|name| Agent::new(name)));

    let (mut prover, mut certain) = (Prover::new(&files), true);
    let mut reported = HashSet::default();
    let mut crawlers: Vec<CrawlerDiff> = Vec::new();
    for class in crawler_classes(files, &agents) {
        let first = class.members[0];
        let is_named = first < named;
        let listed = class.members.iter().filter(|&&member| member == first || member < named);
        let names = listed.map(|&member| agents[member].name().into()).collect();
        let mut crawler = CrawlerDiff { agents: names, ..Default::default() };
        // The URLs are checked whatever the budget.
        if prover.budget >= 0 || urls.is_some() {
            let sets = class.compile(files);
            certain &=
                compare(files, &sets, &mut prover, MAX_CHANGES / named.max(1) + 1, &mut crawler.changes);
            crawler.changes.retain(|change| {
                let lines = [change.before, change.after].map(|rule| rule.map_or(0, |rule| rule.line));
                reported.insert(lines) || is_named
            });
            if let Some(urls) = urls.filter(|_| is_named || !crawler.changes.is_empty()) {
                crawler.flipped = flipped(&sets, urls);
            }
        } else {
            certain = false;
        }
        crawlers.push(crawler);
    }
    crawlers.retain(|crawler| !crawler.changes.is_empty() || !crawler.flipped.is_empty());
    Diff { equivalent: if crawlers.is_empty() { certain.then_some(true) } else { Some(false) }, crawlers }
}

fn named_crawlers(files: [&Robots; 2]) -> Vec<Agent> {
    let mut agents = vec![Agent::new("*")];
    for audience in files.into_iter().flat_map(|file| audiences(file, Dialect::STANDARD)) {
        agents.extend(audience.names.iter().map(|(name, _)| Agent::new(&String::from_utf8_lossy(name))));
    }
    agents
}

/// Collects up to `most` changes, and returns whether it has missed none.
fn compare(
    files: [&Robots; 2],
    sets: &[RuleSet; 2],
    prover: &mut Prover,
    most: usize,
    changes: &mut Vec<Change>,
) -> bool {
    let heads = [OnceCell::new(), OnceCell::new()];
    let sides = [0, 1].map(|side| Side::whole(&sets[side], &heads[side]));
    let changed = sets[0].changed(&sets[1]);
    let mut certain = true;
    prover.afford(sets[0].rules.len() + sets[1].rules.len());
    for side in [1, 0] {
        for rule in &sets[side].rules[changed[side].clone()] {
            if changes.len() == most {
                return false;
            }
            match prover.examine(rule, &sides[side], &sides[1 - side]) {
                Proof::Same { .. } => {}
                Proof::Unknown => certain = false,
                Proof::Flip { path, other } => {
                    let winners = if side == 0 { [rule.priority, other] } else { [other, rule.priority] };
                    let [before, after] = [0, 1].map(|at| {
                        (winners[at] != Priority::NONE).then(|| files[at].rule(&sets[at], winners[at]))
                    });
                    changes.push(Change { path, allowed_after: winners[1].allows(), before, after });
                }
            }
        }
    }
    certain
}

fn flipped(sets: &[RuleSet; 2], urls: &UrlList) -> Vec<(u32, Decision)> {
    if sets[0].changed(&sets[1]).iter().all(|rules| rules.is_empty()) {
        return Vec::new();
    }
    let paths = urls.paths(sets[0].dialect.choices().escaping);
    let flips = (0..).zip(&paths.places).filter_map(|(url, place)| {
        let path = paths.get(place.ok()? as usize);
        let (before, after) = (sets[0].decide(path), sets[1].decide(path));
        (before.allows() != after.allows())
            .then(|| (url, Decision { allowed: after.allows(), line: sets[1].line(after) }))
    });
    flips.collect()
}

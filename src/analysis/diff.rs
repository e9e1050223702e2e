//! What a change to a file does, over every possible URL.

use std::cell::OnceCell;

use foldhash::HashSet;

use super::cast::{Cast, Role};
use super::classes::Class;
use super::directives::{DirectiveChange, directive_changes};
use super::{Proof, Prover, Side, UrlList, crawler_classes};
use crate::matcher::{Priority, RuleSet};
use crate::{Agent, Decision, Robots, Rule};

/// Up to this many changed rules, it is quicker to look for their URLs than to check every URL.
const FEW_RULES: usize = 16;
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

impl Change {
    /// What makes two changes the same, whatever their examples.
    fn kind(&self) -> ([u32; 2], bool) {
        ([self.before, self.after].map(|rule| rule.map_or(0, |rule| rule.line)), self.allowed_after)
    }
}

/// What changes for some crawlers that read both files alike.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CrawlerDiff {
    /// Their names. `*` stands for the crawlers that have no group of their own, and follow that one.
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
    /// Whether `crawlers` has every kind of change. If not, one that it lacks may still exist.
    pub complete: bool,
    /// The crawlers for which something changes.
    pub crawlers: Vec<CrawlerDiff>,
    /// What changes apart from verdicts. It has no bearing on `equivalent`.
    pub directives: Vec<DirectiveChange>,
}

/// Compares two files for `agents`, or else for every crawler there could be.
///
/// Without `agents`, the answer names `*` and each crawler that obeys a named group, its own or one that it
/// falls back to. Where a dialect makes the other crawlers see a change that `*` does not, it names the best
/// known of them.
pub fn diff(before: &Robots, after: &Robots, agents: Option<Vec<Agent>>, urls: Option<&UrlList>) -> Diff {
    let files = [before, after];
    let cast = agents.map_or_else(|| Cast::everyone(files), |agents| Cast::only(files, agents));
    let classes = crawler_classes(files, &cast.agents);
    let (crawlers, certain) = verdict_changes(files, &cast, &classes, urls);
    let equivalent = if crawlers.is_empty() { certain.then_some(true) } else { Some(false) };
    Diff { equivalent, complete: certain, crawlers, directives: directive_changes(files, &cast, &classes) }
}

/// Also returns whether it has missed none.
fn verdict_changes(
    files: [&Robots; 2],
    cast: &Cast,
    classes: &[Class<usize, 2>],
    urls: Option<&UrlList>,
) -> (Vec<CrawlerDiff>, bool) {
    let (mut prover, mut certain) = (Prover::new(&files), true);
    let mut crawlers: Vec<CrawlerDiff> = Vec::new();
    // What `*` sees. Its class comes first, so if it has an entry, that is the first too.
    let (mut common_kinds, mut has_common) = (HashSet::default(), false);
    for class in classes {
        let first = class.members[0];
        if !crawlers.is_empty() && cast.role(first) == Role::Accidental {
            break;
        }
        // The URLs are checked whatever the budget.
        if prover.budget < 0 && urls.is_none() {
            certain = false;
            break;
        }
        let (sets, mut changes) = (class.compile(files), Vec::new());
        certain &= compare(files, &sets, &mut prover, MAX_CHANGES / cast.named() + 1, &mut changes);
        let flipped = urls.map(|urls| flipped(&sets, urls)).unwrap_or_default();
        if changes.is_empty() && flipped.is_empty() {
            continue;
        }
        if first == 0 {
            common_kinds.extend(changes.iter().map(Change::kind));
            has_common = true;
        }
        let is_common = |change: &Change| common_kinds.contains(&change.kind());
        let common_flips = crawlers.first().filter(|_| has_common).map_or(&[][..], |star| &star.flipped);
        let is_new = first > 0 && !(changes.iter().all(is_common) && is_among(&flipped, common_flips));
        if class.members.iter().all(|&member| cast.role(member) != Role::Named) {
            changes.retain(|change| !is_common(change));
        }
        let agents = cast.names(&class.members, is_new);
        if !agents.is_empty() {
            crawlers.push(CrawlerDiff { agents, changes, flipped });
        }
    }
    (crawlers, certain)
}

/// Whether each of `flips` is one of `others`. Both are in the order of the list.
fn is_among(flips: &[(u32, Decision)], others: &[(u32, Decision)]) -> bool {
    let mut others = others.iter();
    flips.iter().all(|flip| others.any(|other| (other.0, other.1.allowed) == (flip.0, flip.1.allowed)))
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
    let (mut certain, mut kinds) = (true, HashSet::default());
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
                    let change = Change { path, allowed_after: winners[1].allows(), before, after };
                    // A new rule that takes over from an old one is found from both sides.
                    changes.extend(kinds.insert(change.kind()).then_some(change));
                }
            }
        }
    }
    certain
}

fn flipped(sets: &[RuleSet; 2], urls: &UrlList) -> Vec<(u32, Decision)> {
    let changed = sets[0].changed(&sets[1]);
    let count = changed[0].len() + changed[1].len();
    if count == 0 {
        return Vec::new();
    }
    let paths = urls.paths(sets[0].dialect.choices().escaping);
    let mut may_flip = vec![count > FEW_RULES; paths.len()];
    for (set, rules) in sets.iter().zip(changed).filter(|_| count <= FEW_RULES) {
        for rule in &set.rules[rules] {
            paths.each_match(set.pattern(rule), |places| may_flip[places].fill(true));
        }
    }
    let flips = (0..).zip(&paths.places).filter_map(|(url, place)| {
        let path = paths.get(place.ok().map(|place| place as usize).filter(|&place| may_flip[place])?);
        let (before, after) = (sets[0].decide(path), sets[1].decide(path));
        (before.allows() != after.allows())
            .then(|| (url, Decision { allowed: after.allows(), line: sets[1].line(after) }))
    });
    flips.collect()
}

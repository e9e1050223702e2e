//! What a fix does to crawlers, as `diff` proves it.

use super::Edit;
use super::report::edited;
use crate::wording::{list, quote};
use crate::{Crawler, CrawlerDiff, Diff, Robots, diff};

/// How many crawlers a sentence names.
const MAX_NAMES: usize = 2;

/// What a fix does to crawlers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Crawlers read the file just as before.
    Nothing,
    /// Every verdict stays. Something else, such as a sitemap, may change.
    NoVerdict,
    /// Who loses or gains what.
    Verdicts(String),
    /// No proof was made, or it ran out of its budget.
    Unproved,
}

impl Effect {
    /// Proves what some edits do. They must be in order, and not overlap. It reads the whole file.
    pub fn of(robots: &Robots, edits: &[Edit]) -> Self {
        let Some(after) = edited(robots, edits) else { return Self::Unproved };
        let found = diff(robots, &after, None, None);
        match found.equivalent {
            Some(true) if found.directives.is_empty() => Self::Nothing,
            Some(true) => Self::NoVerdict,
            Some(false) => {
                let clauses = [false, true].into_iter().filter_map(|opens| clause(&found, opens));
                Self::Verdicts(clauses.collect::<Vec<_>>().join("; "))
            }
            None => Self::Unproved,
        }
    }

    /// Whether any verdict changes, if that is proved.
    pub fn changes_verdicts(&self) -> Option<bool> {
        (*self != Self::Unproved).then_some(matches!(self, Self::Verdicts(_)))
    }

    /// A few words to follow the fix's title.
    pub fn describe(&self) -> &str {
        match self {
            Self::Nothing => "changes nothing",
            Self::NoVerdict => "changes no verdict",
            Self::Verdicts(sentence) => sentence,
            Self::Unproved => "may change verdicts: not proved",
        }
    }
}

/// One path that opens, or closes, and the crawlers for which it does.
fn clause(found: &Diff, opens: bool) -> Option<String> {
    let changes = found.crawlers.iter().flat_map(|crawler| &crawler.changes);
    // The shortest is the most sweeping.
    let example =
        changes.filter(|change| change.allowed_after == opens).min_by_key(|change| change.path.len())?;
    let sees = |crawler: &&CrawlerDiff, is_example: bool| {
        let mut changes = crawler.changes.iter();
        changes.any(|change| change.allowed_after == opens && (!is_example || change.path == example.path))
    };
    let names_of = |is_example: bool| {
        let crawlers = found.crawlers.iter().filter(move |crawler| sees(crawler, is_example));
        crawlers.flat_map(|crawler| &crawler.agents)
    };
    let is_major = |name: &str| Crawler::named(name.as_bytes()).is_some_and(|crawler| crawler.major);
    let major = names_of(true).filter(|name| is_major(name));
    let minor = names_of(true).filter(|name| *name != "*" && !is_major(name));
    let shown =
        |name: &String| if Crawler::named(name.as_bytes()).is_some() { name.clone() } else { quote(name) };
    let mut who: Vec<String> = major.chain(minor).take(MAX_NAMES).map(shown).collect();
    if who.is_empty() {
        who.push("unnamed crawlers".into());
    } else if names_of(false).count() > who.len() {
        who.push("others".into());
    }
    let (verb, towards) = if opens { ("opens", "to") } else { ("blocks", "for") };
    Some(format!("{verb} URLs such as {} {towards} {}", quote(&example.path), list(&who)))
}

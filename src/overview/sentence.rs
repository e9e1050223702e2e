//! Says in plain words what a file does to the crawlers of one purpose.

use crate::robots::TRAINING_NAME;
use crate::wording::list;
use crate::{Crawler, Obeys};

/// How many crawlers a clause names.
const MAX_NAMES: usize = 2;

/// The crawlers are given for each [`Access`](super::Access), in its order.
pub fn sentence(label: &str, by_access: &[Vec<&Crawler>; 4]) -> String {
    let [open, partial, blocked, unknown] = by_access;
    let total: usize = by_access.iter().map(Vec::len).sum();
    let all = if total == 2 { "both".into() } else { format!("all {total}") };
    if unknown.len() == total {
        return format!("The access of {all} {label} could not be proved.");
    }
    let share = |some: &[&Crawler], manner: &str| match some.len() {
        count if count == total => format!("{all} {label}"),
        count => format!("{count} of {total} {label}{manner}{}", examples(some)),
    };
    let mut text = match (blocked.len(), partial.len(), unknown.len()) {
        (0, 0, 0) => format!("Leaves the whole site open to {all} {label}."),
        (0, 0, _) => format!("Leaves the whole site open to {}.", share(open, "")),
        (0, _, 0) => format!("Partly blocks {}. Blocks none entirely.", share(partial, "")),
        (0, _, _) => format!("Partly blocks {}.", share(partial, "")),
        (_, 0, _) => format!("Blocks {}.", share(blocked, "")),
        (_, more, _) => {
            format!("Blocks {}. Partly blocks {more} more{}.", share(blocked, " entirely"), examples(partial))
        }
    };
    if !unknown.is_empty() {
        text += &format!(" The access of {} could not be proved.", subject(unknown));
    }
    if blocked.len() + 1 == total && open.iter().any(|crawler| crawler.name == TRAINING_NAME) {
        // `*` does not bind this name, so it would pass for the one crawler that gets through.
        text += &format!(
            " That leaves {TRAINING_NAME}, which is no crawler, but a name for stating a preference."
        );
    } else if blocked.len() > open.len() && open.iter().any(|crawler| crawler.major) {
        text += &format!(" Leaves the whole site open to {}{}.", open.len(), examples(open));
    }
    text + &disobedience(blocked, !partial.is_empty()) + &retirement(by_access)
}

/// The best-known few: the major ones first, and retired names last.
fn best_known<'a>(crawlers: &[&'a Crawler]) -> Vec<&'a str> {
    let rank = |crawler: &Crawler| match crawler {
        Crawler { major: true, obeys: Obeys::Control, .. } => 1,
        Crawler { major: true, .. } => 0,
        Crawler { successor: None, .. } => 2,
        _ => 3,
    };
    let ranked = (0..4).flat_map(|wanted| crawlers.iter().filter(move |crawler| rank(crawler) == wanted));
    ranked.take(MAX_NAMES).map(|crawler| crawler.name).collect()
}

/// What follows a count of crawlers.
fn examples(crawlers: &[&Crawler]) -> String {
    let lead = if crawlers.len() > MAX_NAMES { ", including" } else { ":" };
    format!("{lead} {}", list(&best_known(crawlers)))
}

/// Their names if they are few, and otherwise their number.
fn subject(crawlers: &[&Crawler]) -> String {
    if crawlers.len() > MAX_NAMES { crawlers.len().to_string() } else { list(&best_known(crawlers)) }
}

fn disobedience(blocked: &[&Crawler], some_partly: bool) -> String {
    let those = |obeys| Vec::from_iter(blocked.iter().copied().filter(|crawler| crawler.obeys == obeys));
    let (never, sometimes) = (those(Obeys::No), those(Obeys::Sometimes));
    let verb = if never.len() == 1 { "is" } else { "are" };
    let ignore = || format!("{} {verb} reported to ignore robots.txt", subject(&never));
    let clause = match (never.len(), sometimes.len()) {
        (0, 0) => return String::new(),
        (0, _) => format!("{} may ignore robots.txt", subject(&sometimes)),
        (_, 0) => ignore(),
        _ => format!("{}, and {} may ignore it", ignore(), subject(&sometimes)),
    };
    match (blocked.len(), some_partly) {
        (1, _) => format!(" {clause}."),
        (_, true) => format!(" Of those blocked entirely, {clause}."),
        (_, false) => format!(" Of those blocked, {clause}."),
    }
}

/// Blocking a retired name does nothing to the crawler that replaced it.
fn retirement([open, partial, blocked, _]: &[Vec<&Crawler>; 4]) -> String {
    let missed = blocked.iter().find_map(|retired| {
        let name = retired.successor?;
        open.iter().chain(partial).any(|crawler| crawler.name == name).then_some((retired.name, name))
    });
    missed.map_or_else(String::new, |(retired, successor)| {
        format!(" The name {retired} is retired, and blocking it does not block {successor}.")
    })
}

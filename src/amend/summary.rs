//! Says what was done.

use super::access::not_blocked;
use super::targets::{Names, Targets, cannot_decode, first_word, is_named};
use super::usage::has_exceptions;
use super::{Amended, Consent};
use crate::robots::TRAINING_NAME;
use crate::syntax::Key;
use crate::wording::{count, list};
use crate::{Agent, CRAWLERS, Crawler, Dialect, Robots};

/// More names than this are counted.
const MAX_NAMED: usize = 3;

pub fn account(
    [before, file]: [&Robots; 2],
    targets: &Targets,
    moved: &Names,
    usage: [Consent; 3],
    has_new_usage: bool,
) -> Amended {
    let (mut sentences, mut unreached) = (Vec::new(), Vec::new());
    let mut tell = |agents: &[Agent], done: &str, already: &str| {
        let (mut changed, mut same, mut seen) = (Vec::new(), Vec::new(), Names::default());
        for name in agents.iter().map(Agent::name).filter(|name| seen.add(name)) {
            if cannot_decode(file, Agent::new(name).dialect()) {
                unreached.push(name.to_owned());
            } else {
                if moved.has(name) { &mut changed } else { &mut same }.push(name.to_owned());
            }
        }
        if !changed.is_empty() {
            sentences.push(format!("{done} {}.", some_of(&changed)));
        } else if !same.is_empty() {
            sentences.push(format!("The file already {already} {}.", some_of(&same)));
        }
        changed
    };
    let blocked = tell(&targets.block, "Blocked", "blocks");
    let unblocked = tell(&targets.unblock, "Unblocked", "lets in");
    let mut seen = Names::of(&[&targets.block[..], &targets.unblock].concat());
    let movers = targets.block.iter().chain(&targets.unblock).filter(|agent| moved.has(agent.name()));
    // Yandex compares whole values, so its robots have no first word.
    let is_in_use = |word: &&str| {
        !word.is_empty() && (Crawler::named(word.as_bytes()).is_some() || is_named(before, &Agent::new(word)))
    };
    let words: Vec<_> =
        movers.map(first_word).filter(|word| seen.add(word)).filter(is_in_use).map(String::from).collect();
    if !words.is_empty() {
        sentences.push(format!("The same lines also apply to {}.", some_of(&words)));
    }
    if let lost @ 1.. = allow_rules(before).saturating_sub(allow_rules(file)) {
        sentences.push(format!("Removed {} that no other crawler used.", count(lost, "Allow rule")));
    }
    for company in targets.block.iter().map(Agent::name) {
        let mut crawlers =
            CRAWLERS.iter().filter(|crawler| crawler.major && crawler.operator == Some(company));
        if let Some(missed) = crawlers.find(|crawler| is_let_in(file, crawler)) {
            sentences
                .push(format!("The name {company} does not reach {}, which is still let in.", missed.name));
        }
    }
    if !unreached.is_empty() {
        sentences.push(format!("Save the file as UTF-8 for it to reach {}.", some_of(&unreached)));
    }
    if usage != [Consent::Keep; 3] {
        sentences.push(usage_sentence(file, usage, has_new_usage));
    }
    let summary =
        if sentences.is_empty() { "There was nothing to change.".into() } else { sentences.join(" ") };
    Amended { text: file.source().encode(file.source().bytes().to_vec()), blocked, unblocked, summary }
}

fn allow_rules(file: &Robots) -> usize {
    file.outline(Dialect::STANDARD).entries.iter().filter(|entry| entry.key == Key::Allow).count()
}

fn is_let_in(file: &Robots, crawler: &Crawler) -> bool {
    !not_blocked(file, &[Agent::new(crawler.name)]).is_empty()
}

/// `A and B`, or `40 crawlers, including A and B` with the best known as examples.
fn some_of(names: &[String]) -> String {
    let mut names: Vec<_> =
        names.iter().map(|name| if name == "*" { "every crawler that has no group" } else { name }).collect();
    if names.len() <= MAX_NAMED {
        return list(&names);
    }
    let total = count(names.len(), "crawler");
    let is_major = |name: &&str| Crawler::named(name.as_bytes()).is_some_and(|known| known.major);
    if names.iter().any(is_major) {
        names.retain(is_major);
    }
    names.retain(|&name| name != TRAINING_NAME);
    names.truncate(2);
    format!("{total}, including {}", list(&names))
}

fn usage_sentence(file: &Robots, usage: [Consent; 3], is_new: bool) -> String {
    let mut parts = Vec::new();
    for (name, consent) in ["search", "AI input", "AI training"].into_iter().zip(usage) {
        let stance = match consent {
            Consent::Keep => continue,
            Consent::Set(true) => "allow",
            Consent::Set(false) => "refuse",
            Consent::Remove => "say nothing of",
        };
        parts.push(format!("{stance} {name}"));
    }
    let speaks_of_training = usage[2] != Consent::Keep
        && usage[2] != Consent::Set(false)
        && file.select(&Agent::new(TRAINING_NAME)).name.is_some();
    format!(
        "The usage lines {} {}{}.{}",
        if is_new { "now" } else { "already" },
        list(&parts),
        if has_exceptions(file) { ", apart from those for particular paths" } else { "" },
        if speaks_of_training { " The __usage_ai-training group still has its own say." } else { "" },
    )
}

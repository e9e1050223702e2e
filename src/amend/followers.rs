//! Keeps the crawlers that fall back on another's group, as Applebot does on Googlebot's, from moving with it.

use super::access::needs_no_group;
use super::draft::{Draft, HELD};
use super::leave::{Aim, leave_groups};
use super::place::add_group;
use super::targets::{Names, first_word};
use crate::{Agent, CRAWLERS, Refusal, Robots};

/// The names by which others may follow `movers`.
fn leaders(movers: &[Agent]) -> Names {
    let mut names = Names::of(movers);
    movers.iter().for_each(|agent| _ = names.add(first_word(agent)));
    names
}

/// Names each follower of `movers` in the groups that it obeys now. Those in `alike` are meant to move too.
/// Following `*` is what most crawlers are meant to do, so only the `opposed` are kept from that.
pub fn hold(file: &Robots, movers: &[Agent], alike: &[Agent], opposed: &[Agent]) -> Result<Robots, Refusal> {
    let (moving, mut seen) = (leaders(movers), Names::of(alike));
    let known: Vec<_> = CRAWLERS.iter().map(|crawler| Agent::new(crawler.name)).collect();
    let (mut draft, mut free) = (Draft::new(file), Vec::new());
    for (at, agent) in opposed.iter().chain(&known).enumerate() {
        let selection = file.select(agent);
        let passed = agent.chain().take_while(|&name| Some(name) != selection.name);
        let mut leaders = passed.chain(selection.name).skip(1);
        let leader = leaders.find(|&name| moving.has(name) && (name != "*" || at < opposed.len()));
        let Some(leader) = leader.filter(|_| seen.add(agent.name())) else { continue };
        let name = format!("{} {HELD}{leader}", agent.name());
        for mention in &selection.mentions {
            draft.add_name(file.outline(agent.dialect()).entries[mention.entry as usize].line, &name);
        }
        free.extend(selection.mentions.is_empty().then_some(name));
    }
    let file = draft.finish()?;
    // An `Allow` would also reach `Sogou`, through the line for `Sogou spider`.
    add_group(&file, &free, b"Disallow:\n")
}

/// The file without the names that [`hold`] once added, and that are not needed now that `moved` have moved.
/// `None` if there are none.
pub fn release(file: &Robots, moved: &[Agent]) -> Result<Option<Robots>, Refusal> {
    let (draft, moved) = (Draft::new(file), leaders(moved));
    let is_released = |agent: &Agent| {
        let (entries, mentions) = (&file.outline(agent.dialect()).entries, file.select(agent).mentions);
        let mut comments = mentions.iter().map(|mention| draft.comment(entries[mention.entry as usize].line));
        !mentions.is_empty()
            && comments
                .all(|comment| comment.strip_prefix(HELD.as_bytes()).is_some_and(|name| moved.has(name)))
            && needs_no_group(file, agent)
    };
    let released: Vec<_> =
        CRAWLERS.iter().map(|crawler| Agent::new(crawler.name)).filter(is_released).collect();
    (!released.is_empty()).then(|| leave_groups(file, &released, Aim::FallBack)).transpose()
}

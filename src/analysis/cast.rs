//! A few crawlers that stand for all.
//!
//! What a crawler reads depends on its dialect, on the names that it falls back to, and on which
//! `User-agent` lines have its own name. So any crawler reads like one that the files name, like one with a
//! chain of its own in the table, like an unlisted member of a family, or like `*`.

use std::sync::LazyLock;

use crate::bytes::eq_ignore_case;
use crate::{Agent, CRAWLERS, Crawler, Dialect, Robots};

/// Whether two crawlers differ by name alone.
pub fn are_kin(a: &Agent, b: &Agent) -> bool {
    (a.dialect(), a.alias(), a.borrows_delay()) == (b.dialect(), b.alias(), b.borrows_delay())
        && a.chain().skip(1).eq(b.chain().skip(1))
}

/// The known crawlers that are not simply "their name, then `*`, by the standard", the major ones first.
/// Each comes with the place of its first kin.
static DISTINCTIVE: LazyLock<Vec<(Agent, usize)>> = LazyLock::new(|| {
    let (plain, mut found) = (Agent::new("Plain"), Vec::<(Agent, usize)>::new());
    for major in [true, false] {
        let agents =
            CRAWLERS.iter().filter(|crawler| crawler.major == major).map(|crawler| Agent::new(crawler.name));
        for agent in agents.filter(|agent| !are_kin(agent, &plain)) {
            let kin = found.iter().position(|(other, _)| are_kin(&agent, other)).unwrap_or(found.len());
            found.push((agent, kin));
        }
    }
    found
});

/// Of kin that the files do not name, one stands for all, unless a report must name each for following a group.
fn distinctive(is_written: impl Fn(&str) -> bool) -> Vec<Agent> {
    let (mut agents, mut has_stand_in) = (Vec::new(), vec![false; DISTINCTIVE.len()]);
    for (agent, kin) in DISTINCTIVE.iter() {
        if !has_stand_in[*kin] {
            has_stand_in[*kin] = !agent.chain().any(|name| name != "*" && is_written(name));
            agents.push(agent.clone());
        }
    }
    agents
}

/// When a report should name a crawler.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Whenever something changes for it.
    Named,
    /// When it sees a change that `*` does not, and no earlier crawler shows that change.
    Unnamed,
    /// When nothing else changes. A line answers to this name, but was hardly meant to.
    Accidental,
}

/// The crawlers to compare two files for.
pub struct Cast<'a> {
    files: [&'a Robots; 2],
    /// Those that are named, then the known ones, the families' members and the accidental ones.
    pub agents: Vec<Agent>,
    known_from: usize,
    families_from: usize,
    accidental_from: usize,
}

impl<'a> Cast<'a> {
    pub fn only(files: [&'a Robots; 2], agents: Vec<Agent>) -> Self {
        let end = agents.len();
        Self { files, agents, known_from: end, families_from: end, accidental_from: end }
    }

    /// Starts with `*`. A crawler may be listed twice.
    pub fn everyone(files: [&'a Robots; 2]) -> Self {
        let (mut agents, mut accidental) = written(files);
        let known_from = agents.len();
        let known = distinctive(|name| {
            agents
                .iter()
                .chain(&accidental)
                .any(|agent| eq_ignore_case(agent.name().as_bytes(), name.as_bytes()))
        });
        agents.extend(known);
        let families_from = agents.len();
        agents.extend(Agent::unlisted_members(|member| {
            files.iter().any(|file| file.select(member).name == Some(member.name()))
        }));
        let accidental_from = agents.len();
        agents.append(&mut accidental);
        Self { files, agents, known_from, families_from, accidental_from }
    }

    /// At least 1, and about as many as a report can name.
    pub fn named(&self) -> usize {
        self.known_from.max(1)
    }

    pub fn role(&self, member: usize) -> Role {
        let has_group =
            |file: &&Robots| file.select(&self.agents[member]).name.is_some_and(|name| name != "*");
        if member < self.known_from || (member < self.families_from && self.files.iter().any(has_group)) {
            Role::Named
        } else if member < self.accidental_from {
            Role::Unnamed
        } else {
            Role::Accidental
        }
    }

    /// What to call some crawlers that see the same change. `is_new` if `*` does not see it.
    pub fn names(&self, members: &[usize], is_new: bool) -> Vec<String> {
        let (mut names, mut wants_unnamed) = (Vec::new(), is_new);
        for &member in members {
            let is_listed = match self.role(member) {
                Role::Named => true,
                Role::Unnamed if member >= self.families_from && !names.is_empty() => false,
                Role::Unnamed => std::mem::take(&mut wants_unnamed),
                Role::Accidental => is_new && names.is_empty(),
            };
            names.extend(is_listed.then(|| self.agents[member].name().into()));
        }
        names
    }
}

/// The crawlers that a file means to name, after `*`. One may be listed twice.
pub fn written_names(file: &Robots) -> Vec<Agent> {
    written([file; 2]).0
}

/// `*` and the names that were meant, then the accidental ones.
fn written(files: [&Robots; 2]) -> (Vec<Agent>, Vec<Agent>) {
    let (mut agents, mut accidental) = (vec![Agent::new("*")], Vec::new());
    for dialect in Dialect::ALL {
        // Most lines are in both files, and in the same order.
        let mut old = agent_values(files[0], dialect).peekable();
        let new = agent_values(files[1], dialect).filter(|value| old.next_if_eq(value).is_none());
        for value in agent_values(files[0], dialect).chain(new) {
            let names = dialect.names(value);
            for name in names.into_iter().filter(|name| !name.is_empty()) {
                let agent = Agent::new(&String::from_utf8_lossy(name));
                if agent.dialect() == dialect {
                    let is_meant = agent.name().as_bytes() == name && is_meant(name, names[1]);
                    if is_meant { &mut agents } else { &mut accidental }.push(agent);
                }
            }
        }
    }
    (agents, accidental)
}

/// The crawlers that stand for all, less the names that a line answers to by accident.
pub fn meant_crawlers(files: [&Robots; 2]) -> Vec<Agent> {
    let mut cast = Cast::everyone(files);
    cast.agents.truncate(cast.accidental_from);
    cast.agents
}

fn agent_values(file: &Robots, dialect: Dialect) -> impl Iterator<Item = &[u8]> {
    let outline = file.outline(dialect);
    outline.mentions.iter().map(|mention| file.source().get(outline.entries[mention.entry as usize].value))
}

/// Whether the author meant `name`, in a line that also answers to its whole `text`, which may be empty.
///
/// `Offline Explorer` is meant whole. Of `GPTBot Disallow:` and `FooBot 2.0`, only the first word is.
fn is_meant(name: &[u8], text: &[u8]) -> bool {
    let fits = |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphanumeric() || b" _.-!'&".contains(byte);
    let has_version = text.windows(2).any(|pair| matches!(pair, [b' ', b'0'..=b'9']));
    let text_is_name = !text.is_empty() && text.iter().all(fits) && !has_version;
    eq_ignore_case(name, text) == text_is_name || Crawler::named(name).is_some()
}

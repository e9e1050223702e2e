//! Which crawlers a change is about.

use foldhash::HashSet;

use super::{Amendment, Consent};
use crate::generate::{check_spelling, family};
use crate::robots::TRAINING_NAME;
use crate::syntax::Key;
use crate::vetting::{check_meant, checked_name, expand_purposes};
use crate::{Agent, CRAWLERS, Crawler, Dialect, Refusal, Robots};

/// Names, in any case.
#[derive(Default)]
pub struct Names(HashSet<String>);

impl Names {
    pub fn of(agents: &[Agent]) -> Self {
        let mut names = Self::default();
        agents.iter().for_each(|agent| _ = names.add(agent.name()));
        names
    }

    /// Returns whether the name is new.
    pub fn add(&mut self, name: &str) -> bool {
        self.0.insert(name.to_ascii_lowercase())
    }

    pub fn has(&self, name: impl AsRef<[u8]>) -> bool {
        self.0.contains(&String::from_utf8_lossy(name.as_ref()).to_ascii_lowercase())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// `*` is listed once for each dialect.
pub struct Targets {
    pub block: Vec<Agent>,
    pub unblock: Vec<Agent>,
}

impl Targets {
    pub fn new(file: &Robots, change: &Amendment) -> Result<Self, Refusal> {
        let mut block = agents(file, "block", &change.block)?;
        let mut unblock = agents(file, "unblock", &change.unblock)?;
        let mut taken = Names::of(&block);
        if let Some(both) = unblock.iter().find(|agent| taken.has(agent.name())) {
            let why = "is both blocked and unblocked. Leave it out of one list, or make two changes";
            return Err(Refusal::of("unblock", both.name(), why));
        }
        unblock.iter().for_each(|agent| _ = taken.add(agent.name()));
        // Blocking this name would take back the consent.
        block.retain(|agent| agent.name() != TRAINING_NAME || change.ai_train != Consent::Set(true));
        for (agents, values, is_block) in
            [(&mut block, &change.block, true), (&mut unblock, &change.unblock, false)]
        {
            for family in values.iter().filter_map(|value| family(value)) {
                let members = CRAWLERS.iter().filter(|crawler| crawler.shares_operator(family));
                agents.extend(members.filter(|one| taken.add(one.name)).map(|one| Agent::new(one.name)));
            }
            let namesakes = namesakes(file, agents, is_block);
            agents.extend(namesakes.into_iter().filter(|agent| taken.add(agent.name())));
            // A crawler that cannot read the file gets its lines all the same, for when the file is saved anew.
            for agent in agents.iter_mut().filter(|agent| cannot_decode(file, agent.dialect())) {
                *agent = agent.clone().in_dialect(Dialect::STANDARD);
            }
        }
        Ok(Self { block, unblock })
    }
}

/// The crawlers that have to move with `agents`, as `Sogou inst spider` may with `Sogou`: their lines name one
/// of `agents` too, and would undo the change for it.
fn namesakes(file: &Robots, agents: &[Agent], is_block: bool) -> Vec<Agent> {
    let (names, mut found) = (Names::of(agents), Vec::new());
    for group in file.outline(Dialect::STANDARD).groups() {
        if is_block && group.iter().all(|entry| entry.key != Key::Allow) {
            continue;
        }
        for entry in group.iter().filter(|entry| entry.key == Key::UserAgent) {
            let [word, text] = Dialect::STANDARD.names(file.source().get(entry.value));
            if !text.is_empty() && names.has(word) && Crawler::named(text).is_none() {
                let agent = Agent::new(&String::from_utf8_lossy(text));
                let is_words = text.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b' ');
                found.extend((is_words && agent.name().as_bytes() == text).then_some(agent));
            }
        }
    }
    // Naming one of these in the group that it obeys would give the brand that group's rules.
    for crawler in CRAWLERS.iter().filter(|crawler| crawler.name.contains(' ')) {
        let (agent, outline) = (Agent::new(crawler.name), file.outline(Dialect::STANDARD));
        let is_follower = agent.chain().nth(1).is_some_and(|brand| brand != "*" && names.has(brand));
        let mut rules = file.select(&agent).mentions.into_iter().flat_map(|one| outline.body(one.group));
        if is_follower && !is_named(file, &agent) && (!is_block || rules.any(|rule| rule.key == Key::Allow)) {
            found.push(agent);
        }
    }
    found
}

/// The other name that a crawler's lines answer to: no line can name `Linguee Bot` without naming `Linguee`.
pub fn first_word(agent: &Agent) -> &str {
    &agent.name()[..agent.dialect().names(agent.name().as_bytes())[0].len()]
}

pub fn cannot_decode(file: &Robots, dialect: Dialect) -> bool {
    file.source().is_utf16() && !dialect.choices().reads_utf16
}

/// Whether the file has a group for the crawler's own name.
pub fn is_named(file: &Robots, agent: &Agent) -> bool {
    file.select(agent).name == Some(agent.name())
}

fn agents(file: &Robots, field: &str, values: &[&str]) -> Result<Vec<Agent>, Refusal> {
    let (mut agents, mut seen) = (Vec::new(), Names::default());
    for value in expand_purposes(field, values)? {
        if value.trim_ascii() == "*" {
            agents.extend(Dialect::ALL.map(|dialect| Agent::new("*").in_dialect(dialect)));
            continue;
        }
        let agent = Agent::new(value);
        // However odd a name is, the file shows that it can be written and is meant.
        if agent.name() == "*" || !is_named(file, &agent) {
            checked_name(field, value)?;
            checked_name(field, agent.name())?;
            check_meant(field, value, agent.name())?;
            check_spelling(field, value)?;
        }
        if seen.add(agent.name()) {
            agents
                .push(Crawler::named(agent.name().as_bytes()).map_or(agent, |known| Agent::new(known.name)));
        }
    }
    Ok(agents)
}

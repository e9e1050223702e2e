//! Which crawlers a change is about.

use foldhash::HashSet;

use super::{Amendment, Consent};
use crate::generate::{check_spelling, family};
use crate::robots::TRAINING_NAME;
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
        for (agents, values) in [(&mut block, &change.block), (&mut unblock, &change.unblock)] {
            for family in values.iter().filter_map(|value| family(value)) {
                let members = CRAWLERS.iter().filter(|crawler| crawler.shares_operator(family));
                agents.extend(members.filter(|one| taken.add(one.name)).map(|one| Agent::new(one.name)));
            }
            // A crawler that cannot read the file gets its lines all the same, for when the file is saved anew.
            for agent in agents.iter_mut().filter(|agent| cannot_decode(file, agent.dialect())) {
                *agent = agent.clone().in_dialect(Dialect::STANDARD);
            }
        }
        Ok(Self { block, unblock })
    }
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

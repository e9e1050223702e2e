//! The crawlers to work out an overview for. Of the known kin that a file does not name, one stands for all.

use std::sync::LazyLock;

use crate::analysis::{are_kin, written_names};
use crate::{Agent, CRAWLERS, Robots};

/// Each known crawler, with the place of its first kin.
static KNOWN: LazyLock<Vec<(Agent, usize)>> = LazyLock::new(|| {
    let mut known = Vec::<(Agent, usize)>::new();
    for agent in CRAWLERS.iter().map(|crawler| Agent::new(crawler.name)) {
        let kin = known.iter().position(|(other, _)| are_kin(&agent, other)).unwrap_or(known.len());
        known.push((agent, kin));
    }
    known
});

pub struct Roll {
    /// Some known crawlers, then the file's names, which may repeat, then `*`.
    pub agents: Vec<Agent>,
    /// For each known crawler, the place of the agent that stands for it.
    pub stand_ins: Vec<usize>,
    /// Where the file's names start.
    pub others_from: usize,
}

impl Roll {
    pub fn of(robots: &Robots) -> Self {
        let (mut agents, mut stand_ins, mut by_kin) = (Vec::new(), Vec::new(), vec![None; KNOWN.len()]);
        for (agent, kin) in KNOWN.iter() {
            let names = [agent.name(), agent.alias()].map(str::as_bytes);
            let is_named = !robots.outline(agent.dialect()).mentions_of(robots.source(), names).is_empty();
            let place = if is_named { agents.len() } else { *by_kin[*kin].get_or_insert(agents.len()) };
            if place == agents.len() {
                agents.push(agent.clone());
            }
            stand_ins.push(place);
        }
        let others_from = agents.len();
        agents.extend(written_names(robots).into_iter().filter(|agent| agent.name() != "*"));
        agents.push(Agent::new("*"));
        Self { agents, stand_ins, others_from }
    }
}

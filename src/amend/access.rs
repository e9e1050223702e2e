//! Which crawlers do not yet have the access that was asked for.

use std::cell::OnceCell;

use super::targets::is_named;
use crate::analysis::{Proof, Prover, Side, crawler_classes};
use crate::bytes::Window;
use crate::matcher::{ROOT, RuleSet};
use crate::robots::Mention;
use crate::{Agent, Dialect, Robots};

/// Those of `agents` that are not proved to fetch nothing.
pub fn not_blocked(file: &Robots, agents: &[Agent]) -> Vec<Agent> {
    those(file, agents, &|_, rules| !is_closed(file, rules))
}

/// Those of `agents` that are blocked, or whose own groups deny them a URL that the general rules allow.
pub fn held_back(file: &Robots, agents: &[Agent]) -> Vec<Agent> {
    those(file, agents, &|agent, rules| {
        is_closed(file, rules)
            || (agent.name() != "*" && is_named(file, agent) && may_deny(file, rules, &general(file, agent)))
    })
}

/// `agents` that pass `test`, which is given their rules. Those that read the file alike are tested once.
fn those(file: &Robots, agents: &[Agent], test: &dyn Fn(&Agent, &RuleSet) -> bool) -> Vec<Agent> {
    let mut passes = vec![false; agents.len()];
    // Classes for two files, as `diff` has them, cost no more code.
    for class in crawler_classes([file, file], agents) {
        let rules = file.compile(class.dialect, &class.groups[0], None);
        let mut answers: Vec<((bool, Option<&str>), bool)> = Vec::new();
        for member in class.members {
            let agent = &agents[member];
            let case = (is_named(file, agent), fallback(file, agent).map(|(name, _)| name));
            let known = answers.iter().find(|(other, _)| *other == case).map(|(_, answer)| *answer);
            passes[member] = known.unwrap_or_else(|| test(agent, &rules));
            answers.extend(known.is_none().then_some((case, passes[member])));
        }
    }
    agents.iter().zip(passes).filter(|(_, passes)| *passes).map(|(agent, _)| agent.clone()).collect()
}

pub fn groups_of(file: &Robots, dialect: Dialect, name: &str) -> Vec<Mention> {
    file.outline(dialect).mentions_of(file.source(), [name.as_bytes(), b""])
}

/// The name that a crawler would follow if it had no group of its own, and that name's groups.
fn fallback<'a>(file: &Robots, agent: &'a Agent) -> Option<(&'a str, Vec<Mention>)> {
    let chain = agent.chain().skip(1).map(|name| (name, groups_of(file, agent.dialect(), name)));
    chain.into_iter().find(|(_, groups)| !groups.is_empty())
}

fn fallback_rules(file: &Robots, agent: &Agent) -> RuleSet {
    file.compile(agent.dialect(), &fallback(file, agent).unwrap_or_default().1, None)
}

/// The rules that a crawler falls back on or, if those block all, the rules of `*`.
fn general(file: &Robots, agent: &Agent) -> RuleSet {
    let rules = fallback_rules(file, agent);
    if is_closed(file, &rules) { star_rules(file, agent.dialect()) } else { rules }
}

pub fn star_rules(file: &Robots, dialect: Dialect) -> RuleSet {
    file.compile(dialect, &groups_of(file, dialect, "*"), None)
}

/// Whether a crawler is proved to get the same verdicts without its own groups.
pub fn needs_no_group(file: &Robots, agent: &Agent) -> bool {
    let own = file.compile(agent.dialect(), &file.select(agent).mentions, None);
    let other = fallback_rules(file, agent);
    !may_deny(file, &own, &other) && !may_deny(file, &other, &own)
}

/// Whether the rules are proved to allow no URL but `/robots.txt`.
pub fn is_closed(file: &Robots, rules: &RuleSet) -> bool {
    let closed = || RuleSet::new(Dialect::STANDARD, 1, |set| set.add(false, Window::padded(ROOT), 1));
    rules.blanket().is_some()
        || (!rules.decide(Window::padded(ROOT)).allows() && !may_deny(file, &closed(), rules))
}

/// False only if `strict` is proved to allow every URL that `lax` does.
fn may_deny(file: &Robots, strict: &RuleSet, lax: &RuleSet) -> bool {
    let (sets, heads) = ([strict, lax], [OnceCell::new(), OnceCell::new()]);
    let sides = [0, 1].map(|side| Side::whole(sets[side], &heads[side]));
    let (changed, mut prover) = (strict.changed(lax), Prover::new(&[file]));
    (0..2).any(|side| {
        let rules = sets[side].rules[changed[side].clone()].iter();
        rules
            .filter(|rule| rule.priority.allows() == (side == 1))
            .any(|rule| !matches!(prover.examine(rule, &sides[side], &sides[1 - side]), Proof::Same { .. }))
    })
}

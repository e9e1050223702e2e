//! The order in which the rules run: each after those that may silence it.

use std::sync::LazyLock;

use super::Rule;
use super::rules::RULES;

/// A set of rules, with a bit for each place in the registry.
pub(super) type RuleBits = u64;
const _: () = assert!(RULES.len() <= RuleBits::BITS as usize);

pub(super) struct Step {
    pub rule: &'static Rule,
    /// Its place in the registry.
    pub place: usize,
    pub silencers: RuleBits,
}

pub(super) static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| plan(RULES));

fn plan(rules: &'static [Rule]) -> Vec<Step> {
    let bit = |code: &str| -> RuleBits {
        1 << rules.iter().position(|rule| rule.code == code).expect("a silencer is a rule")
    };
    let step = |(place, rule): (usize, &'static Rule)| {
        let silencers = rule.silencers.iter().copied().flatten().fold(0, |bits, code| bits | bit(code));
        Step { rule, place, silencers }
    };
    let mut waiting: Vec<Step> = rules.iter().enumerate().map(step).collect();
    let (mut steps, mut done) = (Vec::new(), 0);
    while !waiting.is_empty() {
        let ready = waiting.iter().position(|step| step.silencers & !done == 0);
        let step = waiting.remove(ready.expect("no rules silence each other in a circle"));
        done |= 1 << step.place;
        steps.push(step);
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silencers_run_first_wherever_the_registry_lists_them() {
        let reversed = Vec::from_iter(RULES.iter().rev().map(|rule| Rule { ..*rule })).leak();
        let order: Vec<_> = plan(reversed).iter().map(|step| step.rule.code).collect();
        let turn = |code| order.iter().position(|&other| other == code).unwrap();
        for rule in RULES {
            for silencer in rule.silencers.concat() {
                assert!(turn(silencer) < turn(rule.code), "{silencer} runs after {}", rule.code);
            }
        }
    }
}

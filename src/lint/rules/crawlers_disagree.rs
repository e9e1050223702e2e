//! A rule whose effect for Google or Yandex differs from RFC 9309's, where no other finding says why.
//! The causes are in [the dialect table](verdicts.md#the-dialect): how wildcards rank, how escapes compare, an
//! empty `Disallow`, and index pages.
//!
//! ```robots,bad
//! User-agent: *
//! Allow: /docs
//! Disallow: /docs$
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /docs/
//! Allow: /docs/*.html$
//! ```

use std::cell::OnceCell;

use super::{Context, Report};
use crate::analysis::{Proof, Prover, Side};
use crate::matcher::RuleSet;
use crate::syntax::Key;
use crate::words::quote;
use crate::{Agent, Dialect};

const EMPTY_DISALLOW: &str = "Yandex reads an empty Disallow as \"Allow: /\"";
const INDEX_PAGE: &str =
    "Google takes an index page to stand for its folder. Add a rule for the folder, ending in \"$\"";
const ESCAPE: &str = "Google does not equate a character with its % escape. Write a rule for each spelling";

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    let mut prover = Prover::new(&[context.robots]);
    let mut agents = Vec::from(["Googlebot", "YandexBot"].map(Agent::new));
    for crawler in
        context.agents.iter().filter_map(|agent| agent.crawler).filter(|crawler| crawler.docs.is_some())
    {
        let agent = Some(Agent::new(crawler.name));
        agents.extend(agent.filter(|agent| agents.iter().all(|other| other.name() != agent.name())));
    }
    // Most files have none of the causes. Bing differs only in grouping, which has a rule of its own.
    let rules = || context.outline().entries().iter().filter(|entry| entry.key.is_rule());
    let for_yandex = rules().any(|rule| rule.key == Key::Allow || rule.value.is_empty());
    let for_google = context.unusual_rules().any(|(_, value)| value.contains(&b'%'))
        || rules().any(|rule| rule.key == Key::Allow && is_index(context.get(rule.value)));
    agents.retain(|agent| {
        (for_yandex && agent.dialect() == Dialect::Yandex)
            || (for_google && agent.dialect() == Dialect::Google)
    });
    for agent in agents {
        let sets = [agent.clone(), agent.clone().in_dialect(Dialect::Rfc9309)]
            .map(|agent| context.robots.rules(&agent).set);
        let (changed, heads) = (sets[0].changed(&sets[1]), [OnceCell::new(), OnceCell::new()]);
        let sides = [0, 1].map(|side| Side::whole(&sets[side], &heads[side]));
        // Where the two read different lines, the rules about lines and groups have said why.
        let in_both = |line: u32| {
            let has = |set: &RuleSet| set.rules.binary_search_by_key(&line, |rule| rule.line).is_ok();
            line == 0
                || (has(&sets[0]) && (has(&sets[1]) || context.outline().on_line(line).value.is_empty()))
        };
        for side in 0..2 {
            for rule in &sets[side].rules[changed[side].clone()] {
                let (own, others) = (&sets[side], &sets[1 - side]);
                let twin = others.rules.get(others.rules.partition_point(|twin| twin.line < rule.line));
                if twin.is_some_and(|twin| own.is_same(rule, others, twin))
                    || report.is_explained(rule.line)
                    || !in_both(rule.line)
                {
                    continue;
                }
                let Proof::Flip { path, other } = prover.examine(rule, &sides[side], &sides[1 - side]) else {
                    continue;
                };
                let rival = sets[1 - side].line(other);
                if report.is_explained(rival) || !in_both(rival) {
                    continue;
                }
                let verbs = if rule.priority.allows() == (side == 0) {
                    ["allows", "block"]
                } else {
                    ["blocks", "allow"]
                };
                let [own, theirs] = [rule.line, rival.max(1)].map(|line| {
                    context.get(context.line(line).directive.map(|rule| rule.value).unwrap_or_default())
                });
                // Two wildcard rules about different things meet only on paths that no site has.
                let is_contrived =
                    |pattern: &[u8]| is_wild(pattern) && literal_length(pattern) + 1 < path.len();
                let cause = match agent.dialect() {
                    Dialect::Yandex if own.is_empty() => EMPTY_DISALLOW.into(),
                    Dialect::Yandex if is_contrived(own) && is_contrived(theirs) => continue,
                    Dialect::Yandex => format!(
                        "Yandex does not count \"*\" and \"$\" when it weighs this rule against line {rival}. Make the one that should win longer"
                    ),
                    _ if side == 0 && is_index(own) => INDEX_PAGE.into(),
                    // A rule without escapes matches the address as its author sees it.
                    _ if !own.contains(&b'%') && !theirs.contains(&b'%') => continue,
                    _ => ESCAPE.into(),
                };
                let message = format!(
                    "{} {} {}, but other crawlers {} it. {cause}.",
                    if agent.dialect() == Dialect::Yandex { "Yandex" } else { "Google" },
                    verbs[0],
                    quote(path),
                    verbs[1]
                );
                report.add(context.line(rule.line).content, message)?;
            }
        }
    }
    Some(())
}

fn is_wild(pattern: &[u8]) -> bool {
    pattern.array_windows().any(|&[star, next]| star == b'*' && next != b'*')
}

fn literal_length(pattern: &[u8]) -> usize {
    pattern.iter().filter(|byte| !b"*$".contains(byte)).count()
}

fn is_index(pattern: &[u8]) -> bool {
    pattern.rsplit(|&byte| byte == b'/').next().is_some_and(|name| name.starts_with(b"index.htm"))
}

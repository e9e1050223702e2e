//! A rule whose effect for Google or Yandex differs from RFC 9309's, where no other finding says why.
//! The causes are in [the dialect table](verdicts.md#the-dialect): how wildcards rank, how escapes compare, an
//! empty `Disallow`, and index pages. It is a warning if the home page or a listed URL is affected. Otherwise it is
//! advice, and its example is a path that the site may not have.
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

use super::{Context, Full, Report};
use crate::analysis::{Proof, Prover, Side, crawler_classes};
use crate::bytes::Window;
use crate::crawler::{Choices, Escaping, index_folder};
use crate::lint::Severity;
use crate::matcher::{Priority, RuleSet};
use crate::syntax::Key;
use crate::wording::quote;
use crate::{Agent, Dialect};

/// The place of each reading in a pair of rule sets.
const OWN: usize = 0;
const STANDARD: usize = 1;

/// A path on which a dialect and the standard disagree.
struct Disagreement {
    path: String,
    /// The line that decides it in one reading.
    line: u32,
    /// Which reading that is.
    side: usize,
    /// The line that decides it in the other; 0 for none.
    rival: u32,
    dialect_allows: bool,
    /// Whether the site is known to have the path.
    is_real: bool,
}

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let (files, agents) = ([context.robots], suspects(context));
    let mut readings = Vec::new();
    for class in crawler_classes(files, &agents) {
        // The standard may read names differently, and so tell apart the members of one class.
        let by_standard: Vec<_> = class
            .members
            .iter()
            .map(|&member| agents[member].clone().in_dialect(Dialect::STANDARD))
            .collect();
        let [own] = class.compile(files);
        let mut standards = Vec::new();
        for standard_class in crawler_classes(files, &by_standard) {
            standards.extend(standard_class.compile(files));
        }
        readings.push((own, standards));
    }
    let pairs = || readings.iter().flat_map(|(own, standards)| standards.iter().map(move |set| [own, set]));
    // A line has one finding, so real URLs go first.
    for sets in pairs() {
        compare_on_site(context, report, sets)?;
    }
    let mut prover = Prover::new(&files);
    for sets in pairs() {
        compare(context, report, &mut prover, sets)?;
    }
    Ok(())
}

/// The best-known and the named crawlers whose dialect has a cause in this file. Most files have none.
fn suspects(context: &Context) -> Vec<Agent> {
    let rules = || context.outline().entries().iter().filter(|entry| entry.key.is_rule());
    let can_allow = rules().any(|rule| rule.key == Key::Allow || rule.value.is_empty());
    let has_escape = context.unusual_rules().any(|(_, value)| value.contains(&b'%'));
    let has_index =
        rules().any(|rule| rule.key == Key::Allow && index_folder(context.get(rule.value)).is_some());
    // Grouping is no cause here, because it has a rule of its own.
    let has_cause = |choices: &Choices| {
        (can_allow && (choices.empty_disallow_allows || !choices.ranks_wildcards))
            || (has_escape && choices.escaping == Escaping::AsTyped)
            || (has_index && choices.index_opens_folder)
    };
    let best_known = Dialect::operated().map(|dialect| dialect.choices().crawler);
    let named =
        context.agents.iter().filter_map(|agent| agent.crawler).filter(|crawler| crawler.docs.is_some());
    let agents = best_known.chain(named.map(|crawler| crawler.name)).map(Agent::new);
    agents.filter(|agent| has_cause(agent.dialect().choices())).collect()
}

/// Reports the rules behind a disagreement on the home page or a listed URL.
fn compare_on_site(context: &Context, report: &mut Report, sets: [&RuleSet; 2]) -> Result<(), Full> {
    compare_at(context, report, sets, [Window::copy(b"/", &mut Vec::new()); 2])?;
    let Some(urls) = context.urls else { return Ok(()) };
    let [own, standard] = sets.map(|set| urls.paths(set.dialect.choices().escaping));
    for places in own.places.iter().zip(&standard.places) {
        if let (&Ok(at), &Ok(standard_at)) = places {
            compare_at(context, report, sets, [own.get(at as usize), standard.get(standard_at as usize)])?;
        }
    }
    Ok(())
}

/// `paths` is one URL, as each reading spells it.
fn compare_at(
    context: &Context,
    report: &mut Report,
    sets: [&RuleSet; 2],
    paths: [Window; 2],
) -> Result<(), Full> {
    let winners = [OWN, STANDARD].map(|side| sets[side].decide(paths[side]));
    let dialect_allows = winners[OWN].allows();
    if dialect_allows == winners[STANDARD].allows() {
        return Ok(());
    }
    let lines = [OWN, STANDARD].map(|side| sets[side].line(winners[side]));
    if !lines.iter().all(|&line| is_news(context, report, sets, line)) {
        return Ok(());
    }
    // A rule that both read alike is at fault only if the other reading has none to blame.
    let is_own_fault =
        lines[STANDARD] == 0 || (lines[OWN] != 0 && !has_twin(sets[OWN], winners[OWN], sets[STANDARD]));
    let (side, other_side) = if is_own_fault { (OWN, STANDARD) } else { (STANDARD, OWN) };
    let path = String::from_utf8_lossy(paths[OWN].bytes()).into_owned();
    let found = Disagreement {
        path,
        line: lines[side],
        side,
        rival: lines[other_side],
        dialect_allows,
        is_real: true,
    };
    if let Some(message) = describe(context, sets[OWN].dialect.choices(), &found) {
        report.add(context.line(found.line).content, message)?.severity(Severity::Warning);
    }
    Ok(())
}

/// Reports each rule that decides some path in one reading, against the verdict of the other.
fn compare(
    context: &Context,
    report: &mut Report,
    prover: &mut Prover,
    sets: [&RuleSet; 2],
) -> Result<(), Full> {
    let (changed, heads) = (sets[OWN].changed(sets[STANDARD]), [OnceCell::new(), OnceCell::new()]);
    let sides = [OWN, STANDARD].map(|side| Side::whole(sets[side], &heads[side]));
    for (side, other_side) in [(OWN, STANDARD), (STANDARD, OWN)] {
        let (set, others) = (sets[side], sets[other_side]);
        for rule in &set.rules[changed[side].clone()] {
            if has_twin(set, rule.priority, others) || !is_news(context, report, sets, rule.line) {
                continue;
            }
            let Proof::Flip { path, other } = prover.examine(rule, &sides[side], &sides[other_side]) else {
                continue;
            };
            let dialect_allows = rule.priority.allows() == (side == OWN);
            let found = Disagreement {
                path,
                line: rule.line,
                side,
                rival: others.line(other),
                dialect_allows,
                is_real: false,
            };
            if is_news(context, report, sets, found.rival)
                && let Some(message) = describe(context, sets[OWN].dialect.choices(), &found)
            {
                report.add(context.line(rule.line).content, message)?;
            }
        }
    }
    Ok(())
}

/// Whether the other reading makes the same of a rule's line.
fn has_twin(set: &RuleSet, priority: Priority, others: &RuleSet) -> bool {
    let rule = &set.rules[priority.rule()];
    let twin = others.rules.get(others.rules.partition_point(|twin| twin.line < rule.line));
    twin.is_some_and(|twin| set.is_same(rule, others, twin))
}

fn is_news(context: &Context, report: &Report, sets: [&RuleSet; 2], line: u32) -> bool {
    !report.is_explained(line) && is_in_both(context, sets, line)
}

/// Whether both readings obey a line. Where they do not, the rules about lines and groups have said why.
fn is_in_both(context: &Context, [own, standard]: [&RuleSet; 2], line: u32) -> bool {
    let has = |set: &RuleSet| set.rules.binary_search_by_key(&line, |rule| rule.line).is_ok();
    line == 0 || (has(own) && (has(standard) || context.outline().on_line(line).value.is_empty()))
}

/// The finding, unless no owner would care.
fn describe(context: &Context, choices: &Choices, found: &Disagreement) -> Option<String> {
    let cause = cause(context, choices, found)?;
    let (does, others_do) = if found.dialect_allows { ("allows", "block") } else { ("blocks", "allow") };
    let (operator, path) = (choices.operator, quote(&found.path));
    Some(format!("{operator} {does} {path}, but other crawlers {others_do} it. {operator} {cause}."))
}

/// Which of the dialect's choices is behind it, and the remedy.
fn cause(context: &Context, choices: &Choices, found: &Disagreement) -> Option<String> {
    let [own, theirs] = [found.line, found.rival.max(1)]
        .map(|line| context.get(context.line(line).directive.map(|rule| rule.value).unwrap_or_default()));
    // Two wildcard rules about different things meet only on paths that no site has.
    let is_contrived = |pattern: &[u8]| is_wild(pattern) && literal_length(pattern) + 1 < found.path.len();
    if choices.empty_disallow_allows && own.is_empty() {
        Some("reads an empty Disallow as \"Allow: /\"".into())
    } else if choices.index_opens_folder && found.side == OWN && index_folder(own).is_some() {
        Some("takes an index page to stand for its folder. Add a rule for the folder, ending in \"$\"".into())
    } else if choices.escaping == Escaping::AsTyped
        && (own.contains(&b'%') || theirs.contains(&b'%') || (found.is_real && found.path.contains('%')))
    {
        // A rule without escapes matches the address as its author sees it.
        Some("does not equate a character with its % escape. Write a rule for each spelling".into())
    } else if choices.ranks_wildcards || (!found.is_real && is_contrived(own) && is_contrived(theirs)) {
        None
    } else {
        Some(format!(
            "does not count \"*\" and \"$\" when it weighs this rule against line {}. Make the one that should win longer",
            found.rival
        ))
    }
}

fn is_wild(pattern: &[u8]) -> bool {
    pattern.array_windows().any(|&[star, next]| star == b'*' && next != b'*')
}

fn literal_length(pattern: &[u8]) -> usize {
    pattern.iter().filter(|byte| !b"*$".contains(byte)).count()
}

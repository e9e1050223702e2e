//! A rule that matches none of the given URLs, but would match some after their language or base path. A
//! pattern is matched from the first character of the path (RFC 9309, 2.2.2).
//!
//! A language is a folder such as `/en/` or `/pt-BR/`. A base path is a folder that holds every URL, among them
//! its own page or at least ten others, and that no rule names. Any other folder, as in `/docs/api/`, is taken
//! for a different page.
//!
//! ```robots,urls
//! /en/about
//! /en/account/orders
//! ```
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /account/
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /en/account/
//! ```

use super::{Context, Full, Report};
use crate::Dialect;
use crate::analysis::Paths;
use crate::bytes::{Finder, Window};
use crate::lint::site_roots::site_roots;
use crate::matcher::{Pattern, RuleSet};
use crate::wording::quote;

/// How many paths may be tried in vain, beside a few for each URL.
const SPARE_TRIES: usize = 100_000;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let Some(urls) = context.urls else { return Ok(()) };
    let paths = urls.paths(Dialect::STANDARD.choices().escaping);
    // Whoever wrote the base path in one rule left it out of the others on purpose.
    let roots = site_roots(paths, |base| {
        let mut values = context.outline().entries().iter().map(|entry| context.get(entry.value));
        !values.any(|value| value.len() > base.len() + 1 && value.starts_with(base))
    });
    if roots.is_empty() {
        return Ok(());
    }
    let mut tries = SPARE_TRIES + 4 * paths.len();
    for (_, set) in context.audiences() {
        for rule in &set.rules {
            let pattern = set.pattern(rule);
            if pattern.head < 2
                || report.is_explained(rule.line)
                || !paths.starting_with(pattern.head()).is_empty()
            {
                continue;
            }
            let entry = context.outline().on_line(rule.line);
            let (mut example, mut lines) = (None, String::new());
            for &root in &roots {
                let found = first_match(paths, root, pattern, &mut tries);
                if let Some(path) = found.filter(|&path| is_missed(set, path, root, rule.priority.allows())) {
                    example = example.or(Some((path, root)));
                    let (root, value) = (String::from_utf8_lossy(root), context.source.text(entry.value));
                    lines.push_str(&[context.newline(), entry.key.name(), ": ", &root, &value].concat());
                }
            }
            let Some((path, root)) = example else { continue };
            let message = format!(
                "This rule matches none of the listed URLs. It misses {}, because a rule is matched from the start of the path. Repeat it with {} in front.",
                quote(path.bytes()),
                quote(root)
            );
            report.add(entry.value, message)?.add_lines(
                "Repeat it with the full path",
                rule.line,
                &lines[context.newline().len()..],
            );
        }
    }
    Ok(())
}

/// The first path that matches after `root`, other than by a word that only starts the same.
fn first_match<'p>(paths: &'p Paths, root: &[u8], pattern: Pattern, tries: &mut usize) -> Option<Window<'p>> {
    let mut head = [root, pattern.head().bytes()].concat();
    let is_word = pattern.is_prefix() && head.last().is_some_and(u8::is_ascii_alphanumeric);
    for place in paths.starting_with(Window::pad(&mut head)) {
        let path = paths.get(place);
        let rest = path.from(root.len());
        let runs_on = rest.get(pattern.head).is_some_and(|byte| !b"/?.;=".contains(&byte));
        if !(is_word && runs_on) && pattern.matches(&mut Finder::new(rest)) {
            return Some(path);
        }
        *tries = tries.checked_sub(1)?;
    }
    None
}

/// Whether a path gets the other verdict, and not from a rule that was written for it.
fn is_missed(set: &RuleSet, path: Window, root: &[u8], allows: bool) -> bool {
    let winner = set.decide(path);
    let is_general =
        set.rules.get(winner.rule()).is_none_or(|rule| set.pattern(rule).text.len() <= root.len() + 1);
    winner.allows() != allows && is_general
}

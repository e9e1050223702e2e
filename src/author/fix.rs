//! Applies the linter's fixes in bulk.

use crate::lint::{Diagnostic, Edit, Fix, Safety, Settings, Severity, lint};
use crate::{Robots, UrlList};

/// Applies every safe fix. Up to [`Safety::Unsafe`], also the first fix of each error and warning, which changes
/// verdicts. The result has the file's own encoding.
pub fn fix(robots: &Robots, urls: Option<&UrlList>, settings: &Settings, up_to: Safety) -> Vec<u8> {
    let chosen = |found: &'_ Diagnostic| -> Option<usize> {
        found.fixes.iter().position(|fix| {
            fix.safety.is_safe() || (up_to == Safety::Unsafe && found.severity != Severity::Info)
        })
    };
    super::settle(robots, |robots| {
        let found = lint(robots, urls, settings);
        let fixable = || found.iter().filter_map(|found| Some((found, &found.fixes[chosen(found)?])));
        // One rule a round, the gravest first. Fixes of one rule are safe together; those of two may not be.
        let code = fixable().min_by_key(|(found, _)| found.severity).map(|(found, _)| found.code);
        let mut edits: Vec<Edit> = Vec::new();
        for (_, Fix { edits: own, .. }) in fixable().filter(|(found, _)| Some(found.code) == code) {
            let follows = |last: &Edit| {
                own.first().is_some_and(|first| {
                    last.span.end <= first.span.start && last.span.start < first.span.start
                })
            };
            if edits.last().is_none_or(follows) {
                edits.extend_from_slice(own);
            }
        }
        edits
    })
}

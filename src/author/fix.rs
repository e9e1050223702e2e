//! Applies the linter's fixes in bulk.

use super::Account;
use crate::lint::{
    Allowance, Diagnostic, Edit, Fix, Safety, Settings, Severity, Visitors, edited, lint_to_fix,
};
use crate::{Robots, UrlList};

/// Applies every safe fix. Up to [`Safety::Unsafe`], also the first fix of each error and warning, which changes
/// verdicts. It deletes no rule but an exact repeat, and never closes the home page to a search crawler. The
/// result has the file's own encoding.
pub fn fix(robots: &Robots, urls: Option<&UrlList>, settings: &Settings, up_to: Safety) -> Vec<u8> {
    fix_with_account(robots, urls, settings, up_to).0
}

/// As [`fix`], and says what it did.
pub fn fix_with_account(
    robots: &Robots,
    urls: Option<&UrlList>,
    settings: &Settings,
    up_to: Safety,
) -> (Vec<u8>, Account) {
    let (mut account, allowance) = (Account::default(), Allowance::new(robots));
    let mut round = |robots: &Robots, deep: bool| {
        let found = lint_to_fix(robots, urls, settings, deep, up_to, &allowance);
        let (code, mut fixes) = next_batch(&found, up_to)?;
        let edits =
            |fixes: &[&Fix]| -> Vec<Edit> { fixes.iter().flat_map(|fix| fix.edits.clone()).collect() };
        // Each keeps the home page open, but together they may not. The rest are judged anew in the next round.
        if fixes.iter().any(|fix| !fix.safety.is_safe()) {
            let visitors = Visitors::of(robots);
            while !fixes.is_empty()
                && !edited(robots, &edits(&fixes)).is_some_and(|after| visitors.are_welcome_in(&after))
            {
                fixes.truncate(fixes.len() / 2);
            }
        }
        account.add(code, fixes.len());
        Some(edits(&fixes))
    };
    // The costly rules have no safe fix for bulk use, and wait until the others are done.
    let fixed = super::settle(robots, |robots| {
        round(robots, false).or_else(|| (!up_to.is_safe()).then(|| round(robots, true))?).unwrap_or_default()
    });
    (fixed, account)
}

/// One rule a round, the gravest first. Fixes of one rule are safe together; those of two may not be.
fn next_batch(found: &[Diagnostic], up_to: Safety) -> Option<(&'static str, Vec<&Fix>)> {
    let fixable = || {
        found.iter().filter_map(|found| {
            let is_bold = !up_to.is_safe() && found.severity != Severity::Info;
            Some((found, found.fixes.iter().find(|fix| fix.in_bulk && (is_bold || fix.safety.is_safe()))?))
        })
    };
    let code = fixable().min_by_key(|(found, _)| found.severity)?.0.code;
    let mut fixes: Vec<&Fix> = Vec::new();
    for (_, fix) in fixable().filter(|(found, _)| found.code == code) {
        let follows = |last: &Edit| {
            fix.edits
                .first()
                .is_some_and(|first| last.span.end <= first.span.start && last.span.start < first.span.start)
        };
        if fixes.last().and_then(|last| last.edits.last()).is_none_or(follows) {
            fixes.push(fix);
        }
    }
    Some((code, fixes))
}

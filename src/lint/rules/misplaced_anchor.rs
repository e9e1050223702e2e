//! A `$` before the end of a pattern, where it seems meant to mark the end of the address. For Google's parser
//! it does that only as the last character, and is an ordinary `$` anywhere else.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /*.pdf$/
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /*.pdf$
//! Disallow: /*?ctl00$main=
//! Disallow: /${template}
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (rule, value) in context.unusual_rules() {
        let seems_anchor = |&at: &usize| {
            let (before, after) = (&value[..at], &value[at + 1..]);
            let extension =
                before.iter().rev().take_while(|byte| byte.is_ascii_alphanumeric()).take(6).count();
            let after_file_type = (2..=5).contains(&extension) && before[..at - extension].ends_with(b".");
            after_file_type
                || (extension > 0 && b"/*?$".contains(&after[0]))
                || (before.ends_with(b"/") && after == b"$")
        };
        let Some(at) = (0..value.len() - 1).filter(|&at| value[at] == b'$').find(seems_anchor) else {
            continue;
        };
        if !report.is_explained(rule.line) {
            let message = "\"$\" marks the end of the address only at the end of a rule. Here crawlers look for a real \"$\". End the rule at it, or remove it.";
            report.add(rule.value.part(at..at + 1), message.into())?.fix(
                "End the rule here",
                Safety::Unsafe,
                rule.value.part(at + 1..value.len()),
                "",
            );
        }
    }
    Ok(())
}

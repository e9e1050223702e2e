//! A `# robotlens-ignore` comment that turns nothing off: its id is misspelt or missing, or no line stands
//! right below it. The audit's ids are accepted too.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /backup.sql # robotlens-ignore sensitve-path
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /backup.sql # robotlens-ignore sensitive-path
//! ```

use super::{Context, Full, RULES, Report};
use crate::lint::Safety;
use crate::lint::spelling::is_within;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let codes =
        || RULES.iter().map(|rule| rule.code).chain(context.settings.other_rules.split_terminator(' '));
    for id in &context.ignores.ids {
        let word = context.get(id.span);
        let within = |slips| codes().find(|code| is_within(word, code.as_bytes(), slips));
        let comment = context.line_at(id.span.start).comment.unwrap_or(id.span);
        if word.is_empty() {
            report.add(
                comment,
                "This comment names no rule, so it turns nothing off. Add the rule's id.".into(),
            )?;
        } else if within(0).is_some() {
            if id.line == 0 && id.is_first {
                let message =
                    "No line stands right below this comment, so it turns nothing off. Move it to its line.";
                report.add(comment, message.into())?;
            }
        } else if let Some(meant) = (1..=2).find_map(within) {
            report
                .add(id.span, format!("There is no rule {}. It is probably \"{meant}\".", quote(word)))?
                .fix(&format!("Change it to \"{meant}\""), Safety::Unsafe, id.span, meant);
        } else if id.is_first {
            report.add(
                id.span,
                format!("There is no rule {}. See the rule reference for the ids.", quote(word)),
            )?;
        }
    }
    Ok(())
}

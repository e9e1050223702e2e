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
use crate::bytes::eq_ignore_case;
use crate::lint::Safety;
use crate::lint::spelling::is_within;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for id in &context.ignores.ids {
        let word = context.get(id.span);
        let meant = nearest(context, word);
        let is_known = meant.is_some_and(|code| !word.is_empty() && eq_ignore_case(code, word));
        if is_known || word.is_empty() {
            if id.is_first && !(is_known && id.has_subject) {
                let cause = if is_known { "no line stands right below it" } else { "it names no rule" };
                let comment = context.line_at(id.span.start).comment.unwrap_or(id.span);
                report.add(comment, format!("This comment turns nothing off, because {cause}."))?;
            }
        } else if id.is_first || meant.is_some() {
            report.add(
                id.span,
                format!("There is no rule {}. See the rule reference for the ids.", quote(word)),
            )?;
            if let Some(code) = meant {
                let title = format!("Change it to {}", quote(code));
                report.fix(&title, Safety::Unsafe, id.span, &String::from_utf8_lossy(code));
            }
        }
    }
    Ok(())
}

/// The id that a word is, or else one that it is a slip or two away from.
fn nearest<'c>(context: &'c Context, word: &[u8]) -> Option<&'c [u8]> {
    let others = context.settings.other_rules.as_bytes().split(|&byte| byte == b' ');
    let codes = RULES.iter().map(|rule| rule.code.as_bytes()).chain(others);
    let mut near = None;
    for code in codes {
        if eq_ignore_case(word, code) {
            return Some(code);
        } else if word.len() > 2 && is_within(word, code, 2) {
            near = Some(code);
        }
    }
    near
}

//! A raw space in a pattern. An address writes a space as `%20`, and Google's parser does not equate the two,
//! so there the rule never matches. No crawler reads a second path on the same line.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /my files/
//! Disallow: /cart /checkout
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /my%20files/ # and nothing else
//! ```

use super::{Context, Full, Report};
use crate::crawler::Escaping;
use crate::lint::{Edit, Safety};
use crate::syntax::is_space;
use crate::wording::who;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (rule, value) in context.unusual_rules() {
        let Some(first) =
            value.iter().position(|&byte| is_space(byte)).filter(|_| !report.is_explained(rule.line))
        else {
            continue;
        };
        let next = first + value[first..].iter().take_while(|&&byte| is_space(byte)).count();
        if value[next] == b'/' && value.len() > next + 1 {
            let message = "Crawlers read this as one path with a space in it, so it matches neither. Give each path a line of its own.";
            let again = format!("{}{}: ", context.newline(), rule.key.name());
            let starts = (next..value.len() - 1).filter(|&at| value[at] == b'/' && is_space(value[at - 1]));
            let edits = starts.map(|start| {
                let before = value[..start].trim_ascii_end();
                Edit::new(rule.value.part(before.strip_suffix(b",").unwrap_or(before).len()..start), &*again)
            });
            report.add(rule.value, message.into())?.fix_all(
                "Split the line",
                Safety::Unsafe,
                edits.collect(),
            );
        } else {
            let message = format!(
                "For {}, a rule with a raw space never matches. Write the space as \"%20\", or start a note with \"#\".",
                who(|choices| choices.escaping == Escaping::AsTyped)
            );
            let spaces = (first..value.len()).filter(|&at| is_space(value[at]));
            let edits = spaces
                .map(|at| Edit::new(rule.value.part(at..at + 1), format!("%{:02X}", value[at])))
                .collect();
            report.add(rule.value.part(first..next), message)?.fix_all(
                "Write spaces as \"%20\"",
                Safety::Unsafe,
                edits,
            );
        }
    }
    Ok(())
}

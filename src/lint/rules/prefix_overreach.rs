//! A `Disallow` that blocks a folder or page in the URL list, and also others whose names merely start the
//! same. A pattern is a prefix, not a folder (RFC 9309, 2.2.2).
//!
//! ```robots,urls
//! /blog/hello
//! /blog-awards
//! ```
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /blog
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /blog/
//! ```

use super::{Context, Full, Report};
use crate::Dialect;
use crate::analysis::winner;
use crate::lint::Safety;
use crate::syntax::Span;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let Some(urls) = context.urls else { return Ok(()) };
    let paths = urls.paths(Dialect::STANDARD.choices().escaping);
    for (_, set) in context.audiences() {
        for rule in set.rules.iter().filter(|rule| !rule.priority.allows()) {
            let (pattern, value) = (set.pattern(rule), context.outline().on_line(rule.line).value);
            let is_word =
                pattern.is_prefix() && context.get(value).last().is_some_and(u8::is_ascii_alphanumeric);
            if !is_word || report.is_explained(rule.line) {
                continue;
            }
            let matching = paths.under(pattern);
            let next = |path: &[u8]| path.get(pattern.head).copied();
            let Some(meant) = matching.clone().find(|path| matches!(next(path), None | Some(b'/' | b'?')))
            else {
                continue;
            };
            let longer = matching.filter(|path| {
                next(path).is_some_and(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            });
            let Some(caught) = { longer }.find(|&path| winner(set, path) == rule.priority) else { continue };
            let message = format!(
                "Besides {}, this blocks {}, which only starts the same. End the rule with \"/\" or \"$\" if that is not meant.",
                quote(meant),
                quote(caught)
            );
            let again = format!("{}Disallow: {}", context.newline(), context.source.text(value));
            report.add(value, message)?.fix(
                "Block only this folder and page",
                Safety::Unsafe,
                Span::at(value.end),
                &format!("/{again}?{again}$"),
            );
        }
    }
    Ok(())
}

//! A directive's name that is a slip away from a real one. Google's parser obeys a short list of
//! misspellings, and any name that starts with a real one. Other crawlers may skip the line.
//!
//! ```robots,bad
//! User-agent: *
//! Disalow: /cart
//! ```
//!
//! ```robots,good
//! USER-AGENT: *
//! disallow: /cart
//! ```

use super::{Context, Report};
use crate::Dialect;
use crate::lint::shape::Shape;
use crate::syntax::Key;
use crate::words::quote;

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    for (line, shape) in context.odd_lines() {
        let (&Shape::Misspelt(key), Some(directive)) = (shape, line.directive) else { continue };
        if context.is_known(directive.name) {
            continue;
        }
        let effect = match [Dialect::Google, Dialect::Rfc9309].map(|dialect| dialect.key(&directive) == key) {
            [true, true] => {
                "Google and lenient crawlers still obey it, but Yandex and strict ones skip the line"
            }
            [true, false] => "Google obeys it as that, but other crawlers skip the line",
            [false, _] => "Crawlers skip the line",
        };
        let message =
            format!("{} should be \"{}\". {effect}.", quote(context.get(directive.name)), key.name());
        let safe = !(key.is_rule() || key == Key::UserAgent || directive.key.is_rule());
        report.add(directive.name, message)?.fix(
            &format!("Change it to \"{}\"", key.name()),
            safe,
            directive.name,
            key.name(),
        );
    }
    Some(())
}

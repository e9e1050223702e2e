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

use super::{Context, Full, Report};
use crate::Dialect;
use crate::lint::Safety;
use crate::lint::shape::Shape;
use crate::syntax::Key;
use crate::wording::{quote, who};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (line, shape) in context.odd_lines() {
        let (&Shape::Misspelt(key), Some(directive)) = (shape, line.directive) else { continue };
        if context.is_known(directive.name) {
            continue;
        }
        let obeys = |dialect: &Dialect| dialect.key(&directive) == key;
        let effect = match Dialect::operated().find(obeys).map(|dialect| dialect.choices().operator) {
            Some(lenient) if obeys(&Dialect::STANDARD) => {
                let strict = who(|choices| !choices.forgives_typos);
                format!(
                    "{lenient} and lenient crawlers still obey it, but {strict} and strict ones skip the line"
                )
            }
            Some(lenient) => format!("{lenient} obeys it as that, but other crawlers skip the line"),
            None => "Crawlers skip the line".into(),
        };
        let message =
            format!("{} should be \"{}\". {effect}.", quote(context.get(directive.name)), key.name());
        let safe = !(key.is_rule() || key == Key::UserAgent || directive.key.is_rule());
        report.add(directive.name, message)?.fix(
            &format!("Change it to \"{}\"", key.name()),
            Safety::safe_if(safe),
            directive.name,
            key.name(),
        );
    }
    Ok(())
}

//! A directive without its colon. Google's parser forgives that on a line of exactly two words, and Yandex's
//! tester does not.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow /cart
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow : /cart
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::lint::shape::Shape;
use crate::syntax::Span;
use crate::wording::who;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (line, shape) in context.odd_lines() {
        let &Shape::NoColon(key, name) = shape else { continue };
        let effect = match line.directive {
            Some(directive) if !directive.has_colon && !directive.spelling.extended => &format!(
                "{} forgives that, but {} and strict crawlers skip the line",
                who(|choices| choices.forgives_typos),
                who(|choices| !choices.forgives_typos)
            ),
            _ => "Crawlers skip or misread the line",
        };
        let rest = context.get(Span { start: name.end, end: line.content.end });
        let gap = rest.iter().take_while(|byte| b" \t;=".contains(byte)).count();
        let insert = format!("{}:{}", key.name(), if gap < rest.len() { " " } else { "" });
        let message = format!("\"{}\" needs a colon after it. {effect}.", key.name());
        report.add(name, message)?.fix(
            "Add the colon",
            Safety::Unsafe,
            name.part(0..name.range().len() + gap),
            &insert,
        );
    }
    Ok(())
}

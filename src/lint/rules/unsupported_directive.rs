//! A directive that crawlers have stopped reading. Google dropped `Noindex` and `Nofollow` in September
//! 2019, and Yandex dropped `Host` in March 2018. Use a meta tag or a redirect instead.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /cart
//! Noindex: /drafts/
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /noindex/
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;
use crate::lint::shape::Shape;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (line, shape) in context.odd_lines() {
        let (&Shape::Unsupported(name), Some(directive)) = (shape, line.directive) else { continue };
        if context.is_known(directive.name) {
            continue;
        }
        let message = if name == "Host" {
            "Only Yandex read \"Host\", and it stopped in 2018. Redirect other host names to the preferred one instead.".into()
        } else {
            let tag = format!("<meta name=\"robots\" content=\"{}\">", name.to_ascii_lowercase());
            format!(
                "Search engines ignore \"{name}\" in robots.txt. Put {tag} in those pages, and leave them unblocked so that it is seen."
            )
        };
        report.add(directive.name, message)?.comment_out(line, Safety::Safe);
    }
    Ok(())
}

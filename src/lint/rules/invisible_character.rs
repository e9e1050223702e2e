//! A character that looks like a space, a colon or nothing, but is not: a no-break or zero-width space, a
//! full-width colon, or a byte order mark after the start of the file. They come from pasting. Google's parser
//! trims only ASCII white space, so the character spoils the name or becomes part of the value.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow： /cart
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /wiki/分类：
//! ```

use super::{Context, Full, Report};
use crate::lint::shape::Shape;
use crate::lint::{Edit, Safety};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (_, shape) in context.odd_lines() {
        let Shape::Invisible(found) = shape else { continue };
        let Some(&(span, character, _)) = found.first() else { continue };
        let what = match character {
            '\u{A0}' | '\u{202F}' => "a no-break space",
            '\u{FEFF}' => "a byte order mark",
            '\u{FF1A}' => "a full-width colon",
            '\u{2000}'..='\u{200A}' | '\u{3000}' => "an unusual space",
            _ => "an invisible character",
        };
        let code = u32::from(character);
        let message = format!(
            "This is {what} (U+{code:04X}). Crawlers take it as part of the text, so the line does not say what it seems to."
        );
        let edits = found.iter().map(|&(span, _, plain)| Edit::new(span, plain)).collect();
        report.add(span, message)?.fix_all("Use plain characters", Safety::Unsafe, edits);
    }
    Ok(())
}

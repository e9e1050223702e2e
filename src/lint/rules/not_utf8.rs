//! A file saved as UTF-16, which Notepad calls "Unicode", or a rule with bytes of another encoding such as
//! Latin-1. RFC 9309 (2.3) requires UTF-8. Google finds no rules in UTF-16, and a Latin-1 rule misses the
//! UTF-8 address that it was meant for. A string shows this as U+FFFD or as NUL characters.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /caf�/
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /café/
//! ```

use super::{Context, Full, Report};
use crate::syntax::Binary;
use crate::wording::who;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let Some(first) = context.lines.first().map(|line| line.text) else { return Ok(()) };
    if context.source.is_utf16() {
        let message = format!(
            "The file is saved as UTF-16, so {} finds no rules in it and fetches everything. Save it as UTF-8.",
            who(|choices| !choices.reads_utf16)
        );
        report.add(first, message)?;
    } else if Binary::of(context.source.bytes()) == Some(Binary::BareUtf16) {
        let message = "The file seems to be saved as UTF-16, so crawlers find no rules in it and fetch everything. Save it as UTF-8.";
        report.add(first, message.into())?.stands_alone();
    }
    for (rule, value) in context.unusual_rules() {
        let mut at = 0;
        let broken = value.utf8_chunks().find_map(|chunk| {
            let replaced = chunk.valid().char_indices().find(|&(_, c)| c == char::REPLACEMENT_CHARACTER);
            let start = at + replaced.map_or(chunk.valid().len(), |(offset, _)| offset);
            let len = if replaced.is_some() { 3 } else { chunk.invalid().len() };
            at = start + len;
            (len > 0).then_some(start..at)
        });
        if let Some(range) = broken {
            let message = "This character is not saved as UTF-8, so the rule misses the address that it was meant for. Type it again, and save the file as UTF-8.";
            report.add(rule.value.part(range), message.into())?;
        }
    }
    Ok(())
}

//! A file of more than 500 KiB (512,000 bytes). Google ignores the rest, and RFC 9309 (2.5) lets any crawler
//! do so. Yandex ignores the whole file, and may fetch everything. The finding marks the line where reading
//! stops. Merge rules with wildcards.

use super::{Context, Full, Report};
use crate::Dialect;
use crate::wording::{count, kibibytes};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let (limit, dialect) = Dialect::tightest(|cuts| cuts.file);
    let size = context.source.bytes().len();
    let saved = context.source.saved_len();
    let mut effects = Vec::new();
    if size > limit {
        let (operator, rest) = (dialect.choices().operator, count(size - limit, "byte"));
        effects.push(format!(
            "{operator} stops reading in this line, at {}, and ignores the last {rest}.",
            kibibytes(limit)
        ));
    }
    if let Some(choices) =
        Dialect::operated().map(Dialect::choices).find(|choices| saved > choices.largest_file)
    {
        let (operator, largest) = (choices.operator, kibibytes(choices.largest_file));
        effects
            .push(format!("{operator} takes no rules from a file over {largest}, and may fetch everything."));
    }
    if effects.is_empty() {
        return Ok(());
    }
    let message = format!("{} Merge rules with wildcards to shorten the file.", effects.join(" "));
    report.add(context.line_at(limit as u32).text, message).map(drop)
}
